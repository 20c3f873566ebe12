import { OBSTACLE_SETS } from '../../src/practice/obstacles';
import { DATE, expectHonestWin, guessesIn, pictureOf, rehearse, warmUp } from './helpers/rehearse';

/** These tests are about the page, so they use a strategy that takes no time. */
const settings = { WORDLE_STRATEGY: 'entropy' };

/** Counts a picture's green patches that are large enough to be tiles. */
function greenTilesIn({ width, height, at }) {
  const greens = new Set(
    Cypress._.range(width * height).filter((pixel) => {
      const [red, green, blue] = at(pixel % width, Math.floor(pixel / width))
        .split(',')
        .map(Number);
      return green > red + 40 && green > blue + 20;
    }),
  );
  let tiles = 0;
  for (const start of greens) {
    const before = greens.size;
    for (const stack = [start]; stack.length > 0;) {
      const pixel = stack.pop();
      if (greens.delete(pixel)) stack.push(pixel + 1, pixel - 1, pixel + width, pixel - width);
    }
    if (before - greens.size > 60) tiles++;
  }
  return tiles;
}

/** Every green tile of the game is in the picture, so no board is cut off and nothing covers one. */
async function expectWholePicture(run) {
  expectHonestWin(run);
  const picture = await pictureOf(run.files[`screenshots/${run.day.game}/${DATE}.png`]);
  const colours = run.day.attempts
    .at(-1)
    .boards.flat()
    .map((row) => row.colours);
  expect(picture.bytes).to.be.below(100_000);
  expect(greenTilesIn(picture)).to.equal(colours.join('').split('g').length - 1);
  expect(run.log).not.to.include('Warning');
  expect(run.files).not.to.have.property('wordlists/past-answers.csv');
}

describe('on several boards', { tags: '@browser' }, () => {
  before(warmUp);

  rehearse(
    'it wins Quordle at the real speed, past its menu, and leaves a whole picture',
    {
      game: 'quordle',
      pace: 1,
      obstacles: { ...OBSTACLE_SETS.everyday, forcedMenu: {}, hangingAdvertisement: {} },
    },
    expectWholePicture,
  );

  rehearse(
    'it wins Octordle after a detour to another site, and leaves a whole picture',
    {
      game: 'octordle',
      settings,
      detour: { stay: 3000 },
      timing: { stall: 2500 },
      obstacles: { welcome: {} },
    },
    expectWholePicture,
  );

  rehearse(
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

  rehearse(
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

  rehearse(
    'it goes on with a game that is under way',
    { game: 'quordle', settings, played: ['crane', 'movie'] },
    ({ day, taken }) => {
      expect(day.outcome).to.equal('won');
      expect(guessesIn(day)).to.deep.equal(['crane', 'movie', ...taken]);
    },
  );

  rehearse(
    'a retry after a loss keeps what the colours showed',
    {
      game: 'dordle',
      settings,
      played: ['rainy', 'fuzzy', 'jiffy', 'kebab', 'queue', 'mamma'],
      answer: ['rainy', 'wight'],
      tries: 'any',
    },
    ({ day }) => expect(day.answers).to.deep.equal(['rainy', 'wight']),
  );

  rehearse(
    'a bot check is not got round',
    { game: 'quordle', everyVisit: 'challenge', fails: /^blocked: / },
    ({ files, journal }) => {
      expect(journal.visits).to.equal(1);
      expect(files).to.have.property('.failure/quordle/page.png');
    },
  );

  for (const [game, skin, theme] of [
    ['quordle', 'joined', 'dark'],
    ['dordle', 'doubled', 'contrast'],
    ['octordle', 'tall', 'light'],
    ['dordle', 'gradient', 'pale'],
    ['dordle', 'pictures', 'light'],
    ['quordle', 'strips', 'light'],
  ]) {
    rehearse(
      `it reads ${game} by its looks, in the skin "${skin}"`,
      { game, skin, theme, settings },
      expectHonestWin,
    );
  }

  rehearse(
    'a row of greys that looks just like a typed one is told from a refusal',
    {
      game: 'dordle',
      skin: 'faint',
      answer: ['fuzzy', 'mummy'],
      settings: { ...settings, WORDLE_OPENER: 'atone' },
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
