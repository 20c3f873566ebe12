import { boxOf, close, open, press, styleOf, topmostAt } from './page';

const FOUR = { game: 'quordle', answer: ['rainy', 'movie', 'fibre', 'stone'] };
const EIGHT = { game: 'octordle', answer: [...FOUR.answer, 'kefir', 'night', 'paint', 'could'] };

const labelsOf = (elements) => [...elements].map((element) => element.ariaLabel);
const labels = (expected) => (elements) => expect(labelsOf(elements)).to.deep.equal(expected);

describe('the practice page for Quordle', () => {
  const rows = (board) => cy.get(`[aria-label="Game Board ${board}"][role="table"] > [role="row"]`);
  const row = (board, number) => rows(board).eq(number - 1);
  const tile = (board, number, position) =>
    row(board, number)
      .children('[role="cell"].quordle-box')
      .eq(position - 1);
  const expectLabel = (subject, label) => subject.should('have.attr', 'aria-label', label);

  afterEach(close);

  it('takes keys without a pause, labels and sizes its rows, and resumes after a reload', () => {
    open(FOUR, '#/classic');
    rows(4).should('have.length', 9);
    press('stare↵rainy↵mov');
    expectLabel(row(2, 3), 'Row 3. Current guess MOV.');
    expectLabel(row(2, 4), 'Row 4. Future guess.');
    rows(1)
      .filter(':lt(3)')
      .should(
        labels([
          'Row 1. Guess STARE. ',
          'Row 2. Guess RAINY is correct.',
          'Row 3. Answer already guessed correctly on row 2.',
        ]),
      );
    expectLabel(tile(1, 1, 1), "'S' (letter 1) is incorrect");
    expectLabel(tile(1, 3, 1), "'Blank' (letter 1) is never guessable (board is complete)");
    expectLabel(tile(2, 3, 1), "'M' (letter 1) is being guessed");
    expectLabel(tile(2, 4, 5), "'Blank' (letter 5) is a future guess");
    expectLabel(tile(1, 1, 3), "'A' (letter 3) is in a different spot").should(
      'have.css',
      'background-color',
      'rgb(255, 204, 0)',
    );
    expectLabel(tile(1, 2, 1), "'R' (letter 1) is correct").should(
      'have.css',
      'background-color',
      'rgb(0, 204, 136)',
    );
    rows(2).should(([, played, current, future]) => {
      expect(boxOf(current).height).to.be.above(boxOf(played).height);
      expect(boxOf(future).height * 3).to.be.within(boxOf(played).height, boxOf(current).height);
      expect(boxOf(current.firstChild).width).to.be.above(boxOf(current).height);
      expect(styleOf(current).transitionProperty).to.equal('height');
    });
    cy.window().its('localStorage').should('have.keys', 'last_daily', 'daily_guesses');
    cy.reload();
    expectLabel(row(1, 2), 'Row 2. Guess RAINY is correct.');
  });

  it('ignores the window, clears a refused word, and loses Enter to a focused key', () => {
    open(FOUR, '#/classic');
    rows(1);
    press('z', (window) => window);
    press('qqqqq');
    expectLabel(tile(1, 1, 1), "'Q' (letter 1) is an invalid guess");
    press('↵sta↵');
    row(1, 1).should('have.text', '');
    cy.contains('.quordle-key', 'S').click();
    press('tare↵');
    expectLabel(row(1, 1), 'Row 1. Current guess STARE.');
    close().then(({ moves }) => expect(moves.map(({ guess }) => guess)).to.eql(['qqqqq', 'sta']));
  });

  it('can force its menu, behind a welcome dialog, and hear only the on-screen keys', () => {
    open({ ...FOUR, keyField: 'none', obstacles: { forcedMenu: {}, welcome: {} } });
    cy.get('[role="dialog"]').contains('button', 'Close').click();
    cy.hash().should('equal', '#/');
    cy.contains('a', 'Play').click();
    cy.contains('.quordle-key', 'S').click();
    press('t');
    row(1, 1).should('have.text', 'S');
  });

  it('lays itself out again after a win, with a trophy over the boards', () => {
    open(FOUR, '#/');
    cy.contains('a', 'Play').click();
    cy.get('[aria-label="Game Boards"]').then(([boards]) => {
      const before = boxOf(boards);
      press('rainy↵movie↵fibre↵stone↵');
      cy.get('.trophy').should(([trophy]) => {
        expect(boxOf(boards).top).to.be.above(before.top);
        expect(boxOf(boards).width).to.be.below(before.width);
        expect(boards.contains(topmostAt(trophy))).to.equal(true);
      });
    });
    cy.get('.quordle-key').should('not.exist');
  });

  it('scrolls in a short window, and gives the answers away after a loss', () => {
    cy.viewport(1000, 660);
    open({ ...FOUR, played: Array(8).fill('crane') }, '#/classic');
    expectLabel(row(4, 9), 'Row 9. Current guess .').should('not.be.visible');
    press('crane↵');
    cy.get('[aria-label^="Answer is"]').should('have.length', 4).and('contain', 'FIBRE');
  });
});

describe('the practice page for Octordle', () => {
  const row = (board, number) => cy.get(`#board-${board}.board > .board-row`).eq(number - 1);
  const distinctTops = (boards) => new Set([...boards].map((board) => boxOf(board).top)).size;

  afterEach(close);

  it('has two columns that run out of view, shows grey by no class, and keeps a refused word', () => {
    open(EIGHT);
    cy.get('.board > .board-row > .letter > .letter-content').should('have.length', 8 * 13 * 5);
    cy.get('.board').then(distinctTops).should('equal', 4);
    row(8, 1).should('not.be.visible');
    press('stare↵qqqqq↵x');
    row(3, 2)
      .should('have.text', 'QQQQQ')
      .invoke('attr', 'aria-label')
      .should('match', /current guess/i);
    row(3, 2).children('.current-guess').should('have.length', 5);
    row(7, 1)
      .children()
      .should((tiles) =>
        expect([...tiles].map((tile) => tile.className.replace('letter', '').trim())).to.eql([
          '',
          'word-match',
          'word-match',
          '',
          '',
        ]),
      );
    row(4, 1).children('.exact-match').should('have.text', 'STE');
  });

  it('can be one wide row, read only keyCode, and clear a refused word', () => {
    open({ ...EIGHT, wide: true, keyField: 'keyCode', refusedWord: 'cleared' });
    cy.get('.board').then(distinctTops).should('equal', 1);
    cy.get('body').type('qq{enter}s', { delay: 0 });
    press('t');
    row(1, 1).should('have.text', 'S');
  });
});
