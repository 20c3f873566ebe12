import { OBSTACLE_SETS } from '../../../src/practice/obstacles';
import { DATE, expectHonestWin, pictureOf, README, testScenario, warmUp } from './scenario';

const PAINTS = { g: '63,145,96', y: '207,162,46', b: '123,125,128', empty: '251,248,241' };

/** Every tile of the picture has its row's colour, so nothing covers, dims or shifts the board. */
async function expectCleanPicture({ files, day }) {
  const picture = await pictureOf(files['screenshots/latest.png']);
  expect(picture).to.include({ width: 350, height: 420 });
  expect(picture.bytes).to.be.below(40_000);
  for (let row = 0; row < 6; row++) {
    const colours = day.attempts.at(-1).rows[row]?.colours;
    const seen = Cypress._.times(5, (at) => picture.at(20 + 67 * at, 20 + 67 * row));
    expect(seen).to.deep.equal(Cypress._.times(5, (at) => PAINTS[colours?.[at] ?? 'empty']));
  }
}

describe('on the way to five greens', () => {
  before(warmUp);

  testScenario(
    'it wins at the real speed with every obstacle on, and leaves a clean picture',
    {
      pace: 1,
      wholeGame: true,
      obstacles: OBSTACLE_SETS.all,
      files: {
        'README.md': README,
        'screenshots/2026-03-13.png': 'old',
        'wordlists/past-answers.csv': 'date,word\n2026-03-13,stone\n',
      },
    },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.events).to.deep.equal(Array(3).fill('reject cookies'));
      expect(run.log).to.match(/12,947 words left: \/\^\.{5}\$\/\n/);
      expect(run.log).not.to.include('::warning');
      expect(run.files['README.md']).to.include(`screenshots/${DATE}.png`).and.include('1,729');
      expect(run.files['wordlists/past-answers.csv']).to.equal(
        `date,word\n2026-03-13,stone\n${DATE},kefir\n`,
      );
      expect(run.files[`screenshots/${DATE}.png`]).to.equal(run.files['screenshots/latest.png']);
      expect(run.files).to.have.property('screenshots/2026-03-13.png', btoa('old'));
      return expectCleanPicture(run);
    },
  );

  testScenario(
    'the login prompt with its robot notice neither fails the win nor gets in the picture',
    { obstacles: { loginPrompt: {}, topAdvertisement: {} }, theme: 'light' },
    expectCleanPicture,
  );

  testScenario(
    'it copes with obstacles that come late and out of order',
    {
      obstacles: {
        welcome: { delay: 900 },
        help: { afterKeys: 2 },
        topAdvertisement: { afterKeys: 4 },
        advertisement: { afterKeys: 6 },
        terms: { afterKeys: 8 },
        consent: { afterKeys: 9 },
      },
    },
    (run) => {
      expectHonestWin(run);
      expect(run.log).to.match(/"Play"[^]*"Close"[^]*Continue to[^]*"Continue"[^]*Reject/i);
    },
  );

  testScenario(
    'dialogs in the middle of a guess and just before Enter cost no turn',
    {
      obstacles: {
        help: { afterKeys: 2 },
        promotion: { afterKeys: 5 },
        terms: { afterKeys: 9, delay: 10 },
      },
    },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.moves).to.have.length(run.taken.length);
    },
  );

  testScenario(
    'a slow machine only makes it slower',
    {
      stutter: 200,
      pace: 0.2,
      obstacles: { welcome: {}, help: { delay: 700 } },
      settle: 700,
    },
    expectHonestWin,
  );

  testScenario(
    'a refused word is erased, costs no turn, and its lingering message misleads nobody',
    { unknownWords: ['crane'], messageTime: 60_000, settings: { WORDLE_OPENER: 'crane,kefir' } },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.moves.filter((move) => move.guess === 'crane')).to.have.length(1);
      expect(run.day.rejected).to.deep.equal(['crane']);
    },
  );

  testScenario(
    'a script that stops the page from being built is outwaited on the retry',
    { blockingScript: true, timing: { stall: 5000, thirdPartyScript: 600 }, tries: 2 },
    expectHonestWin,
  );

  testScenario(
    'a first visit that gets a 503 is retried',
    { firstVisits: [503], tries: 2 },
    expectHonestWin,
  );

  testScenario(
    'a first visit that is reset is retried',
    { firstVisits: ['reset'], tries: 'any' },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.visits).to.equal(2);
    },
  );

  testScenario(
    'an advertisement that never ends is left for a second visit',
    { firstVisits: ['endlessAdvertisement'], timing: { stall: 2500 }, tries: 2 },
    expectHonestWin,
  );

  testScenario(
    'a skip button below the fold of an overlay that cannot scroll is pressed',
    { obstacles: { tallAdvertisement: {} } },
    expectHonestWin,
  );

  testScenario(
    "the terms notice and the skip button are known by their words, and the advertiser's own is left alone",
    { obstacles: { terms: {}, advertisement: {} }, renamedButtons: true },
    expectHonestWin,
  );

  testScenario(
    'a menu of bare words and a box of rules are passed, and each press is logged with its reason',
    { obstacles: { plainMenu: {}, rules: { afterKeys: 7 } }, skin: 'panels' },
    (run) => {
      expectHonestWin(run);
      expect(run.log.match(/Pressed .*/g)).to.deep.equal([
        'Pressed "daily", because it leads to the game',
        'Pressed "¡Entendido!", because its box is the game\'s own',
      ]);
    },
  );

  testScenario(
    'autoconsent rejects in another language, and in a frame of another origin',
    { obstacles: { germanConsent: {}, consentFrame: { afterKeys: 7 } } },
    (run) => {
      expectHonestWin(run);
      expect(run.journal.events).to.deep.equal(['reject cookies', 'reject cookies']);
      expect(run.log).to.include('Pressed "Nur notwendige Cookies", because autoconsent');
    },
  );

  testScenario(
    'a familiar label is not pressed where it would pay, consent, leave or play another puzzle',
    { obstacles: { smallPrint: {} }, settle: 100 },
    expectHonestWin,
  );

  testScenario(
    'a box that takes the Enter is got past, and the word is not taken for refused',
    { skin: 'panels', obstacles: { notice: { afterKeys: 5 } }, settle: 150 },
    (run) => {
      expectHonestWin(run);
      expect(run.log).not.to.include('refused');
    },
  );

  testScenario(
    'the owner can allow a control by its label',
    {
      obstacles: { membership: {} },
      settings: { WORDLE_PRESS: '(.*)\nJOIN NOW' },
      allowed: 'join',
    },
    expectHonestWin,
  );

  testScenario(
    'a game in a frame is played, and its picture is as clean as any',
    { framed: true, obstacles: OBSTACLE_SETS.everyday },
    (run) => {
      expectHonestWin(run);
      return expectCleanPicture(run);
    },
  );

  testScenario(
    "the command log has a line for each overlay and guess, and none for the page's requests",
    {
      obstacles: { consent: {}, welcome: {}, beacons: {} },
      settings: { WORDLE_OPENER: 'crane,kefir' },
    },
    ({ commandLog, journal }) => {
      const named = (name) => commandLog.filter((line) => line.startsWith(name));
      expect(journal.beacons).to.be.above(0);
      expect(named('request'), 'the page itself').to.have.length(1);
      expect(named('press').slice(0, 2)).to.deep.equal([
        'press `"Reject all"`, because the site\'s description names it',
        'press `"Play"`, because the site\'s description names it',
      ]);
      expect(named('guess')).to.have.length(2);
      expect(commandLog).to.include('guess **CRANE** ⬛🟨⬛⬛🟨 12,947 words left: `/^.....$/`');
    },
  );
});
