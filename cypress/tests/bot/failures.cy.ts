import { Typist } from '../../../src/bot/browser/typist';
import { surveyOfSavedPage } from '../../../src/bot/browser/survey';
import { boardsOf } from '../../../src/game/boards';
import { WORDLE } from '../../../src/game/games';
import { dayFrom } from '../../../src/record/day-record';
import { formatDay } from '../../../src/record/stored-day';
import { README, testScenario, warmUp } from './scenario';

const YESTERDAY = '2026-03-13';
const LAST_WIN = formatDay(
  dayFrom({ game: WORDLE, date: YESTERDAY, attempts: [boardsOf(['cloth'], ['cloth'])] }),
);
const LAST_GOOD = {
  'README.md': README,
  [`results/${YESTERDAY}.json`]: LAST_WIN,
  [`screenshots/${YESTERDAY}.png`]: 'old',
  'screenshots/latest.png': 'old',
};

/** The run says why it failed, leaves the page behind, and goes on showing the last win. */
function fails(title, cause, options, check = () => undefined) {
  testScenario(title, { fails: new RegExp(`^${cause}: `), files: LAST_GOOD, ...options }, (run) => {
    const { files } = run;
    expect(files).to.have.all.keys(
      ...Object.keys(LAST_GOOD),
      'screenshots/card-dark.svg',
      'screenshots/card-light.svg',
      'summary.md',
      '.failure/page.html',
      '.failure/page.png',
      '.failure/report.md',
    );
    expect(files).to.include({
      [`results/${YESTERDAY}.json`]: LAST_WIN,
      'screenshots/latest.png': btoa('old'),
    });
    expect(files['README.md']).to.include(`screenshots/${YESTERDAY}.png`);
    for (const text of [files['summary.md'], files['.failure/report.md'], run.log]) {
      expect(text).to.include(`${cause}: `);
    }
    return check(run);
  });
}

const ONE_STALL = { stall: 2500, nextRow: 3000, minAttempt: 2000 };

const readSavedPage = ({ files }, press = []) =>
  surveyOfSavedPage(cy.$$('body')[0], { html: files['.failure/page.html'], game: WORDLE, press });

describe('a run that cannot finish', () => {
  before(warmUp);

  for (const everyVisit of [429, 'plain403', 'botCheck']) {
    fails(
      `is blocked by ${everyVisit}, and does not ask again`,
      'blocked',
      { everyVisit, timing: { botCheck: 800 } },
      ({ journal }) => expect(journal.visits).to.equal(1),
    );
  }

  fails(
    'is unreachable when every try gets a 5xx',
    'unreachable',
    { everyVisit: 502, tries: 5 },
    ({ files }) => expect(files['.failure/page.html']).to.include('Error 502'),
  );

  fails('is unreachable when the page never answers, and stops at its time limit', 'unreachable', {
    everyVisit: 'silence',
    timing: { visit: 1500, nextRow: 3000, minAttempt: 600 },
    tries: 2,
  });

  fails('has no puzzle when the error screen covers the rows', 'no-puzzle', {
    puzzleFails: true,
    obstacles: { welcome: {} },
    tries: 5,
  });

  fails(
    'says that the page changed when it has no board',
    'page-changed',
    {
      everyVisit: 'noGame',
      timing: { stall: 2000, nextRow: 3500, minAttempt: 400 },
      tries: 'any',
    },
    ({ files }) => expect(files['.failure/page.html']).to.include('There is no game here'),
  );

  fails(
    'names an advertisement that never ends, after a second visit',
    'advertisement',
    {
      everyVisit: 'endlessAdvertisement',
      timing: { stall: 2000, nextRow: 5000, minAttempt: 1500 },
      tries: 2,
    },
    ({ failure, journal }) => {
      expect(journal.visits).to.equal(2);
      expect(failure).not.to.include('selectors');
    },
  );

  fails(
    'quotes the box, lists its controls, and says how to allow one',
    'page-changed',
    { obstacles: { membership: {} }, skin: 'shadow', timing: { stall: 2500 } },
    async (run) => {
      const explanation =
        'A dialog covers the page. It says: "Members play first Join now" The bot does not press "Join now". If one of these leads to the game, and you agree to what it does, set `press: ITS LABEL`';
      for (const text of [run.failure, run.log, run.files['summary.md']]) {
        expect(text).to.include(explanation);
      }
      expect(run.files['.failure/report.md'])
        .to.include('"Join now" is not pressed.')
        .and.match(/^- \d+\\?\.\d s: Pressed Escape, because/m);
      expect(run.files['.failure/page.html']).not.to.match(/<script|<link/);

      // The board is in shadow roots, and is a board only by its styles.
      expect(await readSavedPage(run)).to.deep.include({
        boards: { form: 'looks', rows: [[]] },
        cover: 'dialog',
        controls: [{ press: 'Join now' }],
      });
      expect(await readSavedPage(run, ['#member', 'Later', '[a'])).to.deep.include({
        controls: [{ press: 'Join now', reason: 'the setting `press` names it' }],
        unmatched: ['Later', '[a'],
      });
    },
  );

  fails(
    'accepts no optional cookies, whatever the buttons are called',
    'page-changed',
    { obstacles: { consentWall: {} }, timing: ONE_STALL, settle: 100 },
    ({ failure, log }) => {
      expect(failure).to.include('does not press "Fine by me", "OK" or "Manage');
      expect(failure + log).not.to.match(/##\[|^\s*::/m);
    },
  );

  fails(
    'tries no unknown label on a box that takes the Enter, and does not call the word refused',
    'page-changed',
    {
      skin: 'panels',
      obstacles: { editions: { afterKeys: 5 } },
      timing: { stall: 4000 },
      settle: 100,
    },
    ({ failure, log }) => {
      expect(failure).to.include('"Shuffle" or "Morning"');
      expect(log).not.to.include('refused');
    },
  );

  fails(
    'names rows of six tiles, and does not ask again',
    'page-changed',
    { everyVisit: 'sixLetters', settle: 100 },
    ({ failure }) =>
      expect(failure).to.include(
        'rows of six tiles, and Wordle has rows of five. Check that WORDLE_URL',
      ),
  );

  fails(
    'names a page that refuses every English word, and does not ask again',
    'page-changed',
    { refusesAfter: 0, settings: { WORDLE_STRATEGY: 'frequency' } },
    ({ failure }) => expect(failure).to.include('the page refuses every English word'),
  );

  fails(
    'ends soon on colours that make no sense, and leaves none of them on record',
    'page-changed',
    { skin: 'panels', colouring: 'random', takesAnyLetters: true, wholeGame: true },
    ({ failure, taken, log }) => {
      expect(failure).to.include('however they are read');
      expect(log).to.include('Looking again');
      expect(taken.length).to.be.below(5);
    },
  );

  testScenario(
    'ends when the page colours one row and then refuses every word',
    { refusesAfter: 1, wholeGame: true, tries: 'any', fails: /^page-changed: the page refuses/ },
    ({ day }) => expect(day).not.to.have.property('rejected'),
  );

  describe('because Node has called a win that the tiles do not show', () => {
    beforeEach(() => {
      const { enter } = Typist.prototype;
      cy.stub(Typist.prototype, 'enter').callsFake(async function (word, boards) {
        const reply = await enter.call(this, word, boards);
        return { ...reply, boards: [[{ guess: word, colours: 'ggggg' }]] };
      });
    });

    testScenario(
      "gives the spec's assertion the page's own colours",
      { settings: { WORDLE_OPENER: 'crane' } },
      ({ lastRows }) => expect(lastRows).to.deep.equal([{ guess: 'crane', colours: 'bybby' }]),
    );
  });

  describe('because of a fault in our own code', () => {
    beforeEach(() => {
      cy.stub(Typist.prototype, 'enter').callsFake(async function faultyStep() {
        throw new TypeError('our own mistake');
      });
    });

    testScenario(
      'says why it tries again, keeps its stack, and is given no cause',
      { tries: 2, fails: /^our own mistake$/ },
      (run) => {
        expect(run.log).to.include('Trying again from the start (an error: our own mistake)');
        expect(run.stack).to.include('faultyStep');
        expect(run.log).not.to.include('page-changed');
      },
    );
  });
});
