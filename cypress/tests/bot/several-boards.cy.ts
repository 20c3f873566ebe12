import { guessesOf } from '../../../src/game/boards';
import { OBSTACLE_SETS } from '../../../src/practice/obstacles';
import { DATE, expectHonestWin, guessesIn, pictureOf, testScenario, warmUp } from './scenario';

/** For a whole game, a strategy that takes no time. */
const settings = { WORDLE_STRATEGY: 'entropy' };

const MARGIN = 10;

function colourOf(paint) {
  const [red, green, blue] = paint.split(',').map(Number);
  if (green > red + 40) return 'g';
  return red > blue + 80 ? 'y' : 'b';
}

/** Every tile has its colour at its place in the picture, so no board is cut off or covered. */
async function expectWholePicture(run) {
  expectHonestWin(run);
  const picture = await pictureOf(run.files[`screenshots/${run.day.game}/${DATE}.png`]);
  expect(picture.bytes).to.be.below(100_000);
  expect(run.log).not.to.match(/::warning::(?!The board is not shown)/);
  expect(run.files).not.to.have.property('wordlists/past-answers.csv');

  const { boards } = run.day.attempts.at(-1);
  const boxes = [...Cypress.$('[role="cell"], .letter')].map((tile) =>
    tile.getBoundingClientRect(),
  );
  const [left, top] = ['left', 'top'].map(
    (edge) => Math.min(...boxes.map((box) => box[edge])) - MARGIN,
  );
  const scale = picture.width / (Math.max(...boxes.map((box) => box.right)) + MARGIN - left);
  // Left of the letter, half-way down.
  const seen = boxes.map((box) =>
    picture.at(
      Math.floor((box.left + box.width / 7 - left) * scale),
      Math.floor((box.top + box.height / 2 - top) * scale),
    ),
  );
  const turns = boxes.length / boards.length / 5;
  expect(seen.map(colourOf).join('')).to.equal(
    boards
      .map((rows) =>
        rows
          .map((row) => row.colours)
          .join('')
          .padEnd(5 * turns, 'b'),
      )
      .join(''),
  );
}

describe('on several boards', () => {
  before(warmUp);

  testScenario(
    'it wins Quordle at the real speed, past its menu, and leaves a whole picture',
    {
      game: 'quordle',
      pace: 1,
      wholeGame: true,
      obstacles: { ...OBSTACLE_SETS.everyday, forcedMenu: {}, hangingAdvertisement: {} },
    },
    expectWholePicture,
  );

  testScenario(
    'it wins Octordle after a detour to another site, and leaves a whole picture',
    {
      game: 'octordle',
      detour: { stay: 3000 },
      timing: { stall: 2500 },
      obstacles: { welcome: {} },
    },
    expectWholePicture,
  );

  testScenario(
    'it wins Octordle in one wide row, where a refused word stays',
    {
      game: 'octordle',
      wide: true,
      keyField: 'keyCode',
      unknownWords: ['crane'],
      settings: { ...settings, WORDLE_OPENER: 'crane' },
    },
    expectWholePicture,
  );

  testScenario(
    'it finds FIBRE, which the bank lacks, with the on-screen keys alone',
    {
      game: 'quordle',
      settings,
      keyField: 'none',
      answer: ['rainy', 'fibre', 'cloth', 'stone'],
      tries: 'any',
    },
    expectHonestWin,
  );

  testScenario(
    'it goes on with a game that is under way',
    { game: 'quordle', settings, played: ['crane', 'movie'] },
    ({ day, taken }) => {
      expect(day.outcome).to.equal('won');
      expect(guessesIn(day)).to.deep.equal(['crane', 'movie', ...taken]);
    },
  );

  testScenario(
    'a retry after a loss keeps what the colours showed',
    {
      game: 'dordle',
      answer: ['rainy', 'wight'],
      settings: {
        WORDLE_OPENER: 'fight,might,night,right,sight',
        WORDLE_STRATEGY: 'frequency',
      },
      tries: 2,
    },
    (run) => {
      expectHonestWin(run);
      const [lost, retry] = run.day.attempts.map(({ boards }) => guessesOf(boards));
      expect(lost).to.have.length(7);
      // On a fresh board, only the first attempt's rows can have left one word.
      expect(retry[0]).to.equal('rainy');
      expect(run.log).to.match(/^Trying again.*\n.*\n {2}1 \+ \d words left/m);
    },
  );

  testScenario(
    'a bot check is not got round',
    { game: 'quordle', everyVisit: 'challenge', fails: /^blocked: / },
    ({ files, journal }) => {
      expect(journal.visits).to.equal(1);
      expect(files).to.have.property('.failure/quordle/page.png');
    },
  );

  for (const [game, skin, theme] of [
    ['dordle', 'joined', 'dark'],
    ['dordle', 'doubled', 'contrast'],
    ['quordle', 'tall', 'light'],
    ['dordle', 'gradient', 'pale'],
    ['dordle', 'pictures', 'light'],
    ['quordle', 'strips', 'light'],
    ['octordle', 'sheet', 'dark'],
  ]) {
    testScenario(
      `it reads ${game} by its looks, in the skin "${skin}"`,
      { game, skin, theme },
      expectHonestWin,
    );
  }

  testScenario(
    'a row of greys that looks just like a typed one is told from a refusal',
    {
      game: 'dordle',
      skin: 'faint',
      answer: ['fuzzy', 'mummy'],
      settings: { WORDLE_OPENER: 'atone,fuzzy,mummy' },
    },
    (run) => {
      expectHonestWin(run);
      expect(run.day.attempts[0].boards.map(([row]) => row.colours)).to.deep.equal([
        'bbbbb',
        'bbbbb',
      ]);
    },
  );
});
