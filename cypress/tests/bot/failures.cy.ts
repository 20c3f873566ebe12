import { Typist } from '../../../src/bot/browser/typist';
import { README, testScenario, warmUp } from './scenario';

const LAST_GOOD = { 'README.md': README, 'screenshots/latest.png': 'old' };

/** The run says why it failed, leaves the page behind, and touches nothing else. */
function fails(title, cause, options, check = () => undefined) {
  testScenario(title, { fails: new RegExp(`^${cause}: `), files: LAST_GOOD, ...options }, (run) => {
    const { files } = run;
    expect(files).to.have.all.keys(
      ...Object.keys(LAST_GOOD),
      'summary.md',
      '.failure/page.html',
      '.failure/page.png',
    );
    expect(files).to.include({ 'README.md': README, 'screenshots/latest.png': btoa('old') });
    expect(files['summary.md']).to.include(`${cause}: `);
    check(run);
  });
}

describe('a run that cannot finish', () => {
  before(warmUp);

  for (const everyVisit of [401, 403, 429, 'plain403', 'botCheck', 'challenge']) {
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
    timing: { visit: 1500, nextRow: 3000, shortestAttempt: 600 },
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
      timing: { stall: 2000, nextRow: 3500, shortestAttempt: 400 },
      tries: 'any',
    },
    ({ files }) => expect(files['.failure/page.html']).to.include('There is no game here'),
  );

  fails(
    'names an advertisement that never ends, after a second visit',
    'advertisement',
    {
      everyVisit: 'endlessAdvertisement',
      timing: { stall: 2000, nextRow: 5000, shortestAttempt: 1500 },
      tries: 2,
    },
    ({ failure, journal }) => {
      expect(journal.visits).to.equal(2);
      expect(failure).not.to.include('selectors');
    },
  );

  testScenario(
    'ends when the page colours one row and then refuses every word',
    { refusesAfter: 1, tries: 'any', fails: /^page-changed: the page refuses/ },
    ({ day }) => expect(day).not.to.have.property('rejected'),
  );

  describe('because of a fault in our own code', () => {
    beforeEach(() => {
      cy.stub(Typist.prototype, 'enter').callsFake(async function faultyStep() {
        throw new TypeError('our own mistake');
      });
    });

    testScenario(
      'keeps its stack, and is given no cause',
      { fails: /^our own mistake$/ },
      (run) => {
        expect(run.stack).to.include('faultyStep');
        expect(run.log).not.to.include('page-changed');
      },
    );
  });
});
