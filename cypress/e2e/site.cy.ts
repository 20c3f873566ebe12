import type axe from 'axe-core';

/** The sample bot played from February 26 to March 3, 2026. */
const LAST_DAY = '2026-03-03';
const PHONE = { viewportWidth: 360, viewportHeight: 740 };
const SOLVER_TIME = { timeout: 60_000 };

function visit(page: string, { bot = 'sample', date = LAST_DAY } = {}) {
  cy.clock().invoke('restore');
  cy.clock(new Date(`${date}T12:00`), ['Date']);
  cy.task<{ url: string }>('serveSite', bot).then(({ url }) => cy.visit(url + page));
}

const labelled = (label: string) => cy.get(`[aria-label="${label}"]`);
const press = (name: string) => cy.contains('button, label', name).click();
const type = (keys: string) => cy.get('body').type(keys);
const tile = (row: number, position: number) =>
  cy.get(`[aria-label^="Row ${row}"] .tile`).eq(position - 1);
const card = (title: string) => cy.contains('section', title, SOLVER_TIME);
const listIn = (title: string) => card(title).find('ol:not([aria-busy=true]) .word', SOLVER_TIME);
const wordsIn = (title: string) =>
  listIn(title).then((words) => [...words].map((word) => word.textContent));
const expectQuery = (query: string) => cy.location('search').should('equal', query);

function watchClipboard() {
  cy.window().then(({ navigator }) => {
    cy.stub(navigator.clipboard, 'writeText').as('copy').resolves();
  });
}

/** Nothing sticks out at the side, and axe has no finding of any weight. */
function expectAccessible() {
  cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((source: string) => {
    cy.window()
      .then(SOLVER_TIME, (page: Cypress.AUTWindow & { axe?: typeof axe }) => {
        expect(page.document.documentElement.scrollWidth).to.be.at.most(page.innerWidth);
        if (!page.axe) page.eval(source);
        // Contrast is judged on the final colours, not on those in the middle of a change.
        for (const animation of page.document.getAnimations()) animation.cancel();
        return page.axe!.run();
      })
      .then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`))
      .should('deep.equal', []);
  });
}

describe('The helper', { tags: '@site' }, () => {
  it('narrows the words as tiles are tapped, and undo, redo and Back retrace the steps', () => {
    visit('');
    labelled('Guess 1').type('Flock');
    for (const position of [2, 2, 3, 3, 4]) tile(1, position).click();
    tile(1, 4).should('have.attr', 'aria-label', '4th letter, C, yellow');
    card('24 words left').should('contain', '^(?=.*c)[^fk]lo[^cfk][^fk]$').and('contain', '%');
    expectQuery('?rows=flock:bggyb');

    press('Undo');
    expectQuery('?rows=flock:bggbb');
    press('Redo');
    card('24 words left');
    cy.go('back');
    tile(1, 4).should('have.attr', 'aria-label', '4th letter, C, grey');
  });

  it('can be played by keyboard alone, with known colours filled in', () => {
    visit('?rows=flock:bggyb');
    type('clove');
    expectQuery('?rows=flock:bggyb,clove:yggbb');
    cy.focused().type('1');
    card('18 words left');
    cy.focused().type('{rightArrow}');
    cy.focused().type('{upArrow}');
    cy.focused().should('have.attr', 'aria-label', '1st letter, F, grey');
    cy.focused().type('{backspace}');
    cy.focused().should('have.value', 'clov').type('{backspace}ud');
    expectQuery('?rows=flock:bggyb,cloud:yggbb');
    cy.focused().type('{ctrl+z}');
    expectQuery('?rows=flock:bggyb');
  });

  it('lets any row be retyped or removed', () => {
    visit('?rows=block:bggyb,clove:gggbb');
    labelled('Retype block').click();
    cy.focused().type('flock');
    expectQuery('?rows=flock:bggyb,clove:gggbb');
    labelled('Remove flock').click();
    expectQuery('?rows=clove:gggbb');
  });

  it('suggests by the chosen strategy, obeys hard mode, and plays the word that is chosen', () => {
    visit('?rows=fight:bgggg');
    cy.get('select').select('entropy');
    wordsIn('Best guesses').its(0).should('not.match', /ight$/);
    press('Hard mode');
    wordsIn('Best guesses').each((word) => expect(word).to.match(/ight$/));
    listIn('Best guesses').first().click();
    cy.location('search').should('match', /,.ight:bgggg&hard=true&strategy=entropy$/);
  });

  it('marks the tile that contradicts another row, until it is mended', () => {
    visit('?rows=flock:bggyb,clove:gygbb');
    tile(2, 2).should('have.attr', 'aria-describedby', 'contradiction');
    cy.get('#contradiction').should('contain', 'Row 2 cannot have a yellow L');
    tile(2, 2).click();
    card('18 words left');
    cy.get('[role=alert], .culprit').should('not.exist');
  });

  it('explains a damaged link, shows its text as text, and still works', () => {
    visit(`?rows=${encodeURIComponent('<b>bold</b>')}`);
    cy.contains('[role=alert]', 'This link is damaged').should('contain', '"<b>bold</b>"');
    type('flock');
    expectQuery('?rows=flock:bbbbb');
    cy.get('[role=alert]').should('not.exist');
  });

  it('takes guesses while the solver is still at work, and answers only the latest', () => {
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    cy.intercept('**/solver.js', () => held);
    visit('');
    type('flock22334');
    expectQuery('?rows=flock:bggyb');
    cy.contains('[role=status]', 'Thinking').then(() => release());
    card('24 words left');
    listIn('Best guesses');
    cy.contains('Thinking').should('not.exist');
  });

  it('says so when the solver cannot be loaded', () => {
    cy.intercept('**/solver.js', { statusCode: 404 });
    visit('');
    cy.contains('[role=alert]', 'The solver did not load');
  });

  it('reviews a finished game and shares it', PHONE, () => {
    visit('?rows=flock:bggyb,cloth:ggggg');
    watchClipboard();
    card('Solved in 2')
      .find('li', SOLVER_TIME)
      .first()
      .should('contain', '24 words left of 12,947');
    card('Solved in 2').should('contain', 'Skill').and('contain', 'Luck');
    expectAccessible();
    press('Copy result');
    cy.get('@copy').should('be.calledWith', 'Wordle 1,718 2/6\n\n⬛🟩🟩🟨⬛\n🟩🟩🟩🟩🟩');
  });

  it("knows nothing of the visitor's own day, though the bot has played it", () => {
    const chances = (options: { bot?: string; date: string }) => {
      visit('?rows=folly:bgggg&strategy=frequency', options);
      return listIn('words left').closest('ol').invoke('text');
    };
    chances({ bot: 'new', date: '2026-02-26' }).then((unknowing) => {
      chances({ date: '2026-02-26' }).should('equal', unknowing);
      chances({ date: '2026-02-27' }).should('not.equal', unknowing);
    });
  });
});

describe('The drawing board', { tags: '@site' }, () => {
  it('finds the words for a painted picture, and offers the nearest to an impossible row', () => {
    visit('draw.html');
    press('Blank');
    labelled('Answer').clear().type('cloth');
    for (const position of [1, 2, 3, 4]) tile(1, position).click();
    listIn('Play these words').first().should('contain', 'clot');
    press('yellow');
    tile(1, 5).click();
    labelled('Row 1, which no word paints').should('contain', '?????');
    press('Try');
    listIn('Play these words').first().should('have.text', 'clout');
  });

  it('shuffles a starter picture, and copies and pastes share grids', () => {
    visit('draw.html');
    watchClipboard();
    wordsIn('Play these words').then((before) => {
      press('Shuffle');
      listIn('Play these words').should('not.have.text', before.join(''));
    });
    cy.get('body').trigger('paste', {
      clipboardData: { getData: () => 'Wordle 1,718 2/6\n\n🟨⬜⬜⬜⬜\n🟩🟩🟩🟩🟩' },
    });
    cy.contains('Row 2 is all green');
    listIn('Play these words').should('have.length', 2);
    press('Copy as grid');
    cy.get('@copy').should('be.calledWith', '🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩');
  });
});

describe('The record', { tags: '@site' }, () => {
  it("shows the bot's figures, and each day's game turn by turn", () => {
    visit('record.html');
    cy.contains('dt', 'Current streak').next().should('have.text', '3');
    cy.contains('dt', 'Mean guesses').next().should('have.text', '3.80');
    labelled('Won in 3: 2 days');
    labelled('Not won in six: 2 days');
    labelled('March 2, 2026: won in 3 guesses').click();
    card('Wordle 1,717').should('contain', '24 words left').and('contain', '^(?=.*c)[^fk]lo');
    labelled('Earlier month').click();
    labelled('February 28, 2026: won on a retry, in 7 guesses').click();
    card('Attempt 2').should('contain', 'wight');
    cy.go('back');
    card('Wordle 1,717');
  });

  for (const date of [LAST_DAY, '2026-03-02']) {
    it(`keeps the letters of ${LAST_DAY} from a visitor on ${date} until asked`, () => {
      visit('record.html', { date });
      card('words left')
        .invoke('html')
        .should('not.match', /<code|"[A-Z], |>[a-z]</);
      press('Show the letters');
      card('words left').should('contain', 'kefir');
    });
  }

  it('says how to start a bot that has not played yet', () => {
    visit('record.html', { bot: 'new' });
    card('No games yet').should('contain', 'Run workflow');
  });
});

describe('Every page', { tags: '@site', ...PHONE }, () => {
  const pages = {
    '?rows=flock:bggyb': '.suggestions li',
    '?rows=flock:bggyb,clove:gygbb': '.pattern',
    'draw.html?picture=ggggy,bybyb': '.painted li',
    'record.html?day=2026-02-28': '.turns code:not(:empty)',
  };
  for (const [page, result] of Object.entries(pages)) {
    it(`${page} fits a phone, asks no other host, and passes axe in every look`, () => {
      visit(page);
      cy.get(result, SOLVER_TIME);
      cy.window().then(({ location, performance }) => {
        const origins = performance
          .getEntriesByType('resource')
          .map(({ name }) => new URL(name).origin);
        expect([...new Set(origins)]).to.deep.equal([location.origin]);
      });
      expectAccessible();
      for (const look of ['Dark theme', 'Colour-blind palette', 'Dark theme']) {
        labelled(look).click();
        expectAccessible();
      }
    });
  }

  it('keeps the chosen palette from one page to the next', () => {
    visit('?strategy=frequency');
    labelled('Colour-blind palette').click();
    cy.contains('a', 'Draw').click();
    labelled('Colour-blind palette').should('have.attr', 'aria-pressed', 'true');
    tile(6, 1)
      .should('have.css', 'background-color')
      .and('match', /179, 71, 0|255, 154, 77/);
  });
});
