import { askDebugger } from '../../../src/cypress/debugger';
import {
  card,
  control,
  expectCopied,
  expectInSight,
  expectQuery,
  expectVisibleFocus,
  labelled,
  listIn,
  PHONE,
  press,
  REAL_EVENTS,
  tile,
  visit,
  wordsIn,
} from './page';
import { keys, tap } from './real-events';

const WORDS = 'Play these words';
const SHARED = 'Wordle 1,718 4/6\n\n🟨⬜⬜⬜⬜\n⬜🟩⬜⬜⬜\n⬜🟩🟩🟩🟩\n🟩🟩🟩🟩🟩';
const SHARED_LINK = '?picture=ybbbb,bgbbb,bgggg,ggggg,bbbbb,bbbbb&answer=could';
const PASTED_LINK = SHARED_LINK.replace('could', '-');

describe('The drawing board', PHONE, () => {
  it('finds the words for a picture, and says why a row has none', () => {
    visit('draw.html');
    press('Blank');
    labelled('Answer').clear().type('cloth');
    for (const position of [1, 2, 3, 4]) tap(tile('Row 1', position));
    listIn(WORDS).first().should('contain', 'clot');
    press('yellow');
    tap(tile('Row 1', 5));
    labelled('Row 1, which no word paints').should('contain', '?????');
    card(WORDS).find('.impossible').should('contain', 'yellow');
    press('Try');
    listIn(WORDS).first().should('have.text', 'clout');
  });

  it('warns of an answer that is no word, and does not offer it', () => {
    visit('draw.html?picture=bbbbb,ggggg&answer=xxxxx');
    card(WORDS).find('.impossible').should('contain', 'XXXXX');
    wordsIn(WORDS).should('not.include', 'xxxxx');
  });

  it('shuffles the words, and copies them, the grid and the link', () => {
    visit(`draw.html${SHARED_LINK}`);
    wordsIn(WORDS).then((before) => {
      expectCopied('Copy words', before.join('\n').toUpperCase());
      expectCopied('Copy link', /^http:.+\/draw\.html\?picture=ybbbb,.+&answer=could$/);
      expectCopied('Copy grid', '🟨⬛⬛⬛⬛\n⬛🟩⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩');
      press('Shuffle');
      listIn(WORDS).should('not.have.text', before.join(''));
    });
  });

  it("loads a grid from a phone's keyboard while the answer has the focus", REAL_EVENTS, () => {
    visit('draw.html');
    tap(labelled('Answer').parent());
    labelled('Answer').should('have.focus');
    cy.then(() => askDebugger('Input.insertText', { text: SHARED }));
    expectQuery(PASTED_LINK);
    cy.contains('Which word was the answer?');
    keys('mould');
    listIn(WORDS).should('have.length', 4).last().should('have.text', 'mould');
    cy.get('[role=alert]').should('not.exist');
  });

  it('pastes a grid by its button, or by keys in or out of the answer', REAL_EVENTS, () => {
    visit(`draw.html${SHARED_LINK}`);
    press('Copy grid');
    cy.contains('[role=status]', 'Copied');
    const ways = [
      () => press('Paste a share grid'),
      () => keys('Control+v'),
      () =>
        labelled('Answer')
          .focus()
          .then(() => keys('Control+v')),
    ];
    for (const paste of ways) {
      listIn(WORDS).should('have.length', 4);
      press('Heart');
      listIn(WORDS).should('have.length', 6);
      paste();
      expectQuery(PASTED_LINK);
      labelled('Answer').should('have.value', '');
      keys('could');
    }
  });

  it('says what the share text of several boards is', REAL_EVENTS, () => {
    visit('draw.html');
    tap(labelled('Answer').parent());
    const text = 'Daily Quordle 1499\n4️⃣5️⃣\n6️⃣7️⃣\n⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜';
    cy.then(() => askDebugger('Input.insertText', { text }));
    cy.contains('[role=alert]', 'Quordle');
  });

  it('paints the tiles that a finger is dragged across', REAL_EVENTS, () => {
    visit('draw.html?picture=bbbbb&answer=could');
    tile('Row 1', 1).then((first) =>
      cy.wrap(first).realSwipe('toRight', { length: 2.2 * first.outerWidth() }),
    );
    cy.location('search').should('contain', 'picture=gggbb,bbbbb');
  });

  it('keeps the first tile of a stroke that ends on it', REAL_EVENTS, () => {
    visit('draw.html?picture=bbbbb&answer=could');
    tile('Row 1', 1).realMouseDown({ scrollBehavior: false });
    for (const position of [2, 1])
      tile('Row 1', position).trigger('pointermove', { buttons: 1, scrollBehavior: false });
    tile('Row 1', 1).realMouseUp({ scrollBehavior: false });
    tap(tile('Row 1', 5));
    cy.location('search').should('contain', 'picture=ggbbg,bbbbb');
  });

  it('brings the board into sight for a starter', { viewportHeight: 480 }, () => {
    visit('draw.html');
    control('Heart').scrollIntoView().click({ scrollBehavior: false });
    expectInSight(tile('Row 1', 1));
  });

  it('puts no answer in its link while one is half typed', () => {
    visit(`draw.html${SHARED_LINK}`);
    labelled('Answer').clear().type('clo');
    expectQuery(PASTED_LINK);
    labelled('Answer').should('have.value', 'clo');
  });

  it('keeps the focus on a row that Try has mended', REAL_EVENTS, () => {
    visit('draw.html?picture=ggggy');
    control('Try').focus();
    keys('Enter');
    cy.get('.impossible').should('not.exist');
    expectVisibleFocus('.painted li:first-child');
  });
});
