import { README, rehearse, warmUp } from './helpers/rehearse';

const LAST_GOOD = { 'README.md': README, 'screenshots/latest.png': 'old' };

/** The run says why it failed, leaves the page behind, and touches nothing else. */
function fails(title, cause, staging, check = () => undefined) {
  rehearse(title, { fails: new RegExp(`^${cause}: `), files: LAST_GOOD, ...staging }, (run) => {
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

describe('a run that cannot finish', { tags: '@browser' }, () => {
  before(warmUp);

  for (const everyVisit of [401, 403, 429, 'plain403', 'botCheck']) {
    fails(
      `is blocked by ${everyVisit}, and does not ask again`,
      'blocked',
      { everyVisit, timing: { patience: 4000 } },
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
    timing: { patience: 3000, limit: 3000 },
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
    { everyVisit: 'noGame', timing: { patience: 2000, limit: 3500 }, tries: 'any' },
    ({ files }) => expect(files['.failure/page.html']).to.include('There is no game here'),
  );
});
