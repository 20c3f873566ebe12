import {
  card,
  control,
  expectCopied,
  expectQuery,
  expectVisibleFocus,
  labelled,
  listIn,
  PHONE,
  press,
  REAL_EVENTS,
  tile,
  visit,
} from './page';
import { keys, tap } from './real-events';

const TWO_ROWS = '?rows=flock:bggyb,clove:gggbb';

function tapUntil(row: string, position: number, colour: string) {
  tile(row, position).then(([shown]) => {
    if (shown.dataset.colour === colour) return;
    tap(tile(row, position));
    tapUntil(row, position, colour);
  });
}

function enterRow(number: number, word: string, colours: string) {
  keys(word);
  [...colours].forEach((colour, at) => tapUntil(`Row ${number}`, at + 1, colour));
}

describe('Entering a game', PHONE, () => {
  it('narrows the words as tiles are tapped, and undoes and redoes each tap', () => {
    visit('');
    tap(labelled('Guess 1').parent());
    keys('Flock');
    for (const position of [2, 2, 3, 3, 4]) tap(tile('Row 1', position));
    tile('Row 1', 4).should('have.attr', 'aria-label', '4th letter, C, yellow');
    card('24 words').should('contain', '^(?=.*c)[^fk]lo[^cfk][^fk]$').and('contain', '%');
    press('Undo');
    expectQuery('?rows=flock:bggbb');
    press('Redo');
    expectQuery('?rows=flock:bggyb');
  });

  it('goes Back and Forward a row at a time, which Undo takes back', () => {
    visit('');
    keys('flock22334', 'clove1');
    expectQuery(TWO_ROWS);
    cy.go('back');
    expectQuery('?rows=flock:bggyb');
    cy.go('back');
    labelled('Guess 1');
    cy.go('forward');
    expectQuery('?rows=flock:bggyb');
    keys('Control+z', 'Control+z', 'Control+z');
    expectQuery(TWO_ROWS);
  });

  it('takes a double tap as one action, but on a tile as two', REAL_EVENTS, () => {
    visit(`${TWO_ROWS}&strategy=frequency`);
    tap(labelled('Remove flock'), 2);
    expectQuery('?strategy=frequency&rows=clove:gggbb');
    tap(tile('Row 1', 5), 2);
    expectQuery('?strategy=frequency&rows=clove:gggbg');
    tap(listIn('Best guesses').first(), 2);
    cy.location('search').should('match', /^\?strategy=frequency&rows=clove:gggbg,\w+:\w+$/);
  });

  it('changes the row that is being retyped, and loses no word to Backspace', () => {
    visit('?rows=block:bggyb,clove:gggbb');
    tap(labelled('Retype block'));
    keys('1');
    expectQuery('?rows=block:yggyb,clove:gggbb');
    keys('flock', '11');
    expectQuery(TWO_ROWS);
    keys('Backspace');
    labelled('Guess 1').should('have.value', 'floc');
    keys('Backspace', 'Escape');
    labelled('Row 1, flock');
    expectQuery(TWO_ROWS);
  });

  it('can be played by keyboard alone, with a focus that shows', REAL_EVENTS, () => {
    visit('?rows=flock:bggyb');
    keys('clove');
    expectQuery('?rows=flock:bggyb,clove:yggbb');
    expectVisibleFocus('[aria-label="Colours of clove"]');
    keys('Backspace', 'Backspace', 'ud', 'ArrowRight', ' ');
    expectQuery('?rows=flock:bggyb,cloud:gggbb');
    keys('Control+z', 'Control+z', 'Control+z');
    expectQuery('?rows=flock:bggyb');
    expectVisibleFocus('.board');

    card('24 words');
    control('Show more words').focus();
    keys('Enter');
    listIn('24 words').should('have.length.above', 12);
    expectVisibleFocus('.chances li:nth-child(13) button');
  });

  it('keeps the game through its own tab, and through a visit to another page', () => {
    visit(TWO_ROWS);
    press('Helper');
    expectQuery(TWO_ROWS);
    press('Draw');
    card('Play these words');
    press('Helper');
    labelled('Row 2, clove');
  });

  it('shares nothing with another site of its origin', () => {
    visit(TWO_ROWS);
    labelled('Row 2, clove');
    visit('draw.html', { bot: 'new' });
    press('Helper');
    labelled('Guess 1');
  });

  it('shares a game under the day on which it began, even after a reload', () => {
    visit('', { time: '2026-03-03T23:59' });
    keys('flock22334');
    cy.clock().invoke('setSystemTime', new Date('2026-03-04T00:01'));
    keys('cloth14455');
    expectCopied('Copy result', 'Wordle 1,718 2/6');
    visit('?rows=flock:bggyb,cloth:ggggg', { time: '2026-03-04T00:02' });
    expectCopied('Copy result', 'Wordle 1,718 2/6\n\n⬛🟩🟩🟨⬛\n🟩🟩🟩🟩🟩');
    press('Clear');
    keys('cloth1122334455');
    expectCopied('Copy result', 'Wordle 1,719 1/6');
  });

  it('marks the tile that is most likely wrong, until it is mended', () => {
    visit('?rows=crane:ybbyb,split:bbybb,blown:bygby,knoll:ggggg');
    tile('Row 1', 1).should('have.attr', 'aria-describedby', 'contradiction');
    cy.get('#contradiction').should('contain', 'yellow C');
    tap(tile('Row 1', 1));
    tap(tile('Row 1', 1));
    card('Solved in 4');
    cy.get('[role=alert], .culprit').should('not.exist');
  });

  it('blames the tile that the command line blames, and Back keeps its mend and the switches', () => {
    visit('');
    enterRow(1, 'stare', 'bbgyy');
    enterRow(2, 'drive', 'bybby');
    enterRow(3, 'realm', 'ggyyb');
    tile('Row 1', 3).should('have.attr', 'aria-describedby', 'contradiction');
    tapUntil('Row 1', 3, 'y');
    press('Hard mode');
    press('Hints only');
    cy.go('back');
    expectQuery('?hint=true&hard=true&rows=stare:bbyyy,drive:bybby');
  });

  it('leaves the page when Back has no row to take', () => {
    visit('draw.html');
    press('Helper');
    labelled('Guess 1');
    keys('stare', 'chalk');
    press('Clear');
    cy.go('back');
    card('Play these words');
  });

  it('stays on the page when Back finds rows in another game only', () => {
    visit('');
    keys('flock22334', 'clove1');
    press('Quordle');
    cy.go('back');
    press('Wordle');
    expectQuery(TWO_ROWS);
  });

  it('calls a game lost only once its last row has its colours', () => {
    visit(`?rows=${[...'fdhgm'].map((letter) => `${letter}olly:bgggg`)}`);
    keys('jolly');
    control('These are my last colours');
    cy.contains('Not solved').should('not.exist');
    press('These are my last colours');
    card('Not solved in 6');
  });

  it('asks about the tiles that it filled in from a row, when that row is removed', () => {
    visit('?rows=stare:bbyyy');
    keys('drive');
    tap(labelled('Remove stare'));
    cy.contains('[role=alert]', 'Check the dashed tiles of row 1, DRIVE');
    press('These colours are right');
    expectQuery('?rows=drive:bbbbb');
  });

  it('keeps each game while another is shown, or opened by a link', () => {
    visit(TWO_ROWS);
    press('Quordle');
    expectQuery('?game=quordle');
    visit('?game=dordle&rows=jumpy:ggggb/bbbbb');
    press('Wordle');
    expectQuery(TWO_ROWS);
  });

  it('keeps the whole rows of a damaged link, and shows its text as text', () => {
    visit(`?rows=flock:bggyb,${encodeURIComponent('<b>bold</b>')}`);
    cy.contains('[role=alert]', 'This link is damaged').should('contain', '"<b>bold</b>"');
    keys('clove1');
    expectQuery(TWO_ROWS);
    cy.get('[role=alert]').should('not.exist');
  });
});

describe('Entering a game of several boards', PHONE, () => {
  it('takes a guess once for eight boards, all of them on one screen', () => {
    visit('?strategy=frequency');
    press('Octordle');
    keys('flock');
    cy.get('.boards-of-turn').should(([boards]) => {
      const { top, bottom } = boards.getBoundingClientRect();
      expect([top >= 0, bottom <= PHONE.viewportHeight]).to.deep.equal([true, true]);
    });
    for (const position of [2, 2, 4]) tap(tile('Board 8', position));
    tap(labelled('Mark solved: board 2'));
    keys('clout');
    expectQuery(
      '?game=octordle&strategy=frequency&rows=flock:bbbbb/ggggg/bbbbb/bbbbb/bbbbb/bbbbb/bbbbb/bgbyb,clout:bbbbb//bbbbb/bbbbb/bbbbb/bbbbb/bbbbb/ygbbb',
    );
    labelled('Board 2').should('contain', 'flock').find('.tile').should('not.exist');
    cy.get('.boards-of-turn .tile').should('have.length', 7 * 5);
  });

  it('is coloured by keys board after board, and a tap past green loses no later row', () => {
    visit('?game=dordle');
    keys('might22334455', 'ArrowDown', '1', 'crane4');
    expectQuery('?game=dordle&rows=might:bgggg/ybbbb,crane:bbbyb/bbbbb');
    press('might');
    keys('11');
    expectQuery('?game=dordle&rows=might:ggggg/ybbbb,crane:/bbbbb');
    keys('1');
    expectQuery('?game=dordle&rows=might:bgggg/ybbbb,crane:bbbyb/bbbbb');
  });

  it('fills in all the colours of a board that has one word left, and asks for them after a mend', () => {
    visit('?game=dordle&rows=jumpy:ggggb/bbbbb');
    card('Words left').should('contain', '1 word');
    keys('soups');
    expectQuery('?game=dordle&rows=jumpy:ggggb/bbbbb,soups:bbygg/bbbbb');
    cy.get('.filled-in').should('have.length', 5).and('have.css', 'border-style', 'dashed');

    press('jumpy');
    keys('4');
    cy.contains('[role=alert]', 'Board 1 needs its colours for row 2, SOUPS');
    expectQuery('?game=dordle&rows=jumpy:gggbb/bbbbb');
  });
});
