import { expectHonestWin, guessesIn, pictureOf, testScenario, warmUp } from './scenario';

async function expectWinByLooks(run) {
  expectHonestWin(run);
  expect(run.log).not.to.include('markup has changed');
  expect((await pictureOf(run.files['screenshots/latest.png'])).bytes).to.be.below(40_000);
}

describe('after a redesign', () => {
  before(warmUp);

  testScenario(
    'it reads nested shadow roots in a dark theme, at the real speed',
    { skin: 'shadow', theme: 'dark', pace: 1, obstacles: { splash: {} } },
    expectWinByLooks,
  );

  testScenario(
    'it reads a growing table in pale shades, and ignores the example above it',
    { skin: 'table', theme: 'pale', obstacles: { splash: {}, offer: { afterKeys: 8 } } },
    expectWinByLooks,
  );

  testScenario(
    'it reads two-faced cards in high contrast, past an overlay that only Escape closes',
    { skin: 'cards', theme: 'contrast', pace: 0.2, obstacles: { notice: { afterKeys: 5 } } },
    expectWinByLooks,
  );

  testScenario('it types into text fields', { skin: 'fields', answer: 'paint' }, expectWinByLooks);

  testScenario(
    'it falls back on the on-screen keys, past a box that only a nameless icon closes',
    { skin: 'keypad', answer: 'paint', obstacles: { guide: {} } },
    expectWinByLooks,
  );

  testScenario(
    'a row that never gets colours was refused, and a row of greys was not',
    {
      skin: 'cards',
      unknownWords: ['atone'],
      answer: 'fuzzy',
      settings: { WORDLE_OPENER: 'atone,crane,fuzzy' },
    },
    (run) => {
      expect(run.taken).not.to.include('atone');
      expect(run.day.attempts[0].rows[0].colours).to.equal('bbbbb');
      return expectWinByLooks(run);
    },
  );

  testScenario(
    'it infers hard mode from what a page silently refuses',
    {
      skin: 'table',
      hard: true,
      answer: 'night',
      settings: { WORDLE_OPENER: 'light' },
      tries: 'any',
    },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.moves.filter((move) => move.complaint)).to.have.length(1);
    },
  );

  testScenario(
    'it waits for the nameless icon of a box that fades in, and leaves Escape alone',
    { skin: 'cards', obstacles: { fadingHelp: {} }, timing: { fadeIn: 30_000 } },
    (run) => {
      expectHonestWin(run);
      expect(run.log.match(/Pressed .*/g)).to.deep.equal([
        'Pressed "svg.corner", because it declines, closes or skips',
      ]);
    },
  );

  testScenario(
    'it plays a page that has no rows until a word is sent',
    {
      skin: 'draft',
      answer: 'fuzzy',
      unknownWords: ['crane'],
      settings: { WORDLE_OPENER: 'crane,atone,fuzzy' },
    },
    expectWinByLooks,
  );

  testScenario(
    'it keeps to the commonest words on a page that silently refuses most',
    {
      skin: 'panels',
      answer: 'house',
      knownWords: ['which', 'about', 'those', 'first', 'world'],
      settle: 80,
      wholeGame: true,
    },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.moves.filter(({ complaint }) => complaint).length).to.be.below(15);
    },
  );

  testScenario(
    'it plays a game in a frame, by its looks',
    { skin: 'cards', framed: true, obstacles: { splash: {} } },
    expectWinByLooks,
  );

  testScenario(
    'it types the word into a text field, and leaves the search field alone',
    { skin: 'form', unknownWords: ['atone'], settings: { WORDLE_OPENER: 'atone,fiber,kefir' } },
    expectWinByLooks,
  );

  testScenario(
    'it finds an invisible field, and reads colours that are only on the borders',
    { skin: 'outlines', settle: 150 },
    expectWinByLooks,
  );

  testScenario(
    'it reads purple as yellow and red as grey, ignores badges, and finds an Enter that is only a drawing',
    { skin: 'gradient', theme: 'purple', screenEnter: true },
    expectWinByLooks,
  );

  testScenario(
    'it learns from the words that blue is green and orange is yellow',
    { skin: 'panels', theme: 'inverted', wholeGame: true },
    expectWinByLooks,
  );

  testScenario(
    'it plays at full strength where every copy of a letter is yellow',
    {
      skin: 'panels',
      colouring: 'everyCopyYellow',
      answer: 'claws',
      settings: { WORDLE_OPENER: 'class' },
    },
    ({ day, taken, log }) => {
      expect(day.attempts[0].rows[0].colours).to.equal('gggyg');
      expect(log.match(/colours repeated letters wrongly, as in row 1/g)).to.have.length(1);
      expect(taken.length).to.be.below(6);
    },
  );

  testScenario(
    'it picks up a game that is under way',
    { skin: 'shadow', played: ['bloat', 'crane'] },
    ({ day }) => {
      expect(guessesIn(day).slice(0, 2)).to.deep.equal(['bloat', 'crane']);
      expect(day.answer).to.equal('kefir');
    },
  );
});
