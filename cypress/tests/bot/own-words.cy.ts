import { boardsOf } from '../../../src/game/boards';
import { HEBREW, SIX_LETTERS, SUMS, TURKISH } from '../../../test/helpers/own-games';
import { DATE, expectHonestWin, pictureOf, testScenario, warmUp } from './scenario';

const wordWith = (letters) => TURKISH.words.find((word) => letters.test(word));

async function expectPictureOfBoard(run) {
  expectHonestWin(run);
  const { width, height } = await pictureOf(run.files[`screenshots/six/${DATE}.png`]);
  expect([width, height], 'six rows of six tiles').to.satisfy(
    () => width === height && width < 300,
  );
}

describe('a game with its own words', () => {
  before(warmUp);

  testScenario(
    'is won from right to left, past a box whose icon is not mirrored',
    { game: HEBREW, answer: HEBREW.words[40], obstacles: { guide: {} } },
    expectHonestWin,
  );

  testScenario('is won in digits and signs', { game: SUMS, answer: '56/7=8' }, expectHonestWin);

  testScenario(
    'is won in digits and signs on tiles that go flat',
    { game: SUMS, answer: '56/7=8', skin: 'strips' },
    expectHonestWin,
  );

  testScenario(
    'is won on three boards of six letters',
    { game: { ...SIX_LETTERS, boards: 3, turns: 8 }, answer: ['bottle', 'garden', 'winter'] },
    expectHonestWin,
  );

  testScenario(
    'gets the letters that the page ignores on screen, and does without one that has no key',
    {
      game: TURKISH,
      answer: wordWith(/^[^ç]*ş[^ç]*ı[^ç]*$/),
      latinKeys: { missing: 'ç' },
      settings: { WORDLE_OPENER: wordWith(/.ç/) },
    },
    (run) => {
      expectHonestWin(run);
      expect(run.log.match(/cannot be typed/g)).to.have.length(1);
    },
  );

  testScenario(
    'takes an alert for a refusal, and sees a win that another alert clears away',
    {
      game: SIX_LETTERS,
      answer: 'garden',
      alerts: true,
      afterWin: 'emptied',
      unknownWords: ['bottle'],
      settings: { WORDLE_OPENER: 'bottle,winter,garden' },
    },
    (run) => {
      expect(run.day.rejected).to.deep.equal(['bottle']);
      return expectPictureOfBoard(run);
    },
  );

  testScenario(
    'catches a win that is removed in the same moment, and has a picture of it',
    { game: SIX_LETTERS, answer: 'garden', afterWin: 'removed' },
    expectPictureOfBoard,
  );

  testScenario(
    'has a picture of a win that is removed from shadow roots',
    { game: SIX_LETTERS, answer: 'garden', skin: 'shadow', afterWin: 'removed' },
    expectHonestWin,
  );

  testScenario(
    'does not take the flash of a refused word for its colours',
    {
      game: SIX_LETTERS,
      answer: 'garden',
      flashes: true,
      refusedWord: 'cleared',
      unknownWords: ['bottle'],
      settings: { WORDLE_OPENER: 'bottle,garden' },
    },
    expectHonestWin,
  );

  for (const showsColours of [true, false]) {
    testScenario(
      `claims no win when a paywall comes ${showsColours ? 'after' : 'before'} the colours of a word that fits`,
      {
        game: SIX_LETTERS,
        answer: 'winter',
        settings: { WORDLE_OPENER: 'bottle,window' },
        paywall: { row: 2, showsColours },
        timing: { stall: 2000 },
        fails:
          /^page-changed: the board went away before it showed a win\. The page says: "That is all/,
      },
      ({ day, files }) => {
        expect(day.outcome).to.equal('unfinished');
        expect(day.attempts).to.deep.equal([
          { boards: boardsOf(['bottle', 'window'].slice(0, showsColours ? 2 : 1), ['winter']) },
        ]);
        expect(files).not.to.have.property('screenshots/six/latest.png');
      },
    );
  }
});
