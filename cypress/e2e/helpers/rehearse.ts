import { nameTheFailure, reportSetback } from '../../support/commands';
import { playTheGame, RETRIES } from '../daily.cy';

export const DATE = '2026-03-14';
export const RECORD = `results/${DATE}.json`;
export const README =
  '# Mine\n\n<!-- fivegreen:start -->\nold\n<!-- fivegreen:end -->\n\nThe end\n';

/** Short animations and deadlines. A scenario at the real speed passes `pace: 1`. */
const QUICK = { quiet: 250, backoff: 10 };

/** Gets Cypress's reload for a new origin out of the way, so that visits can be counted. */
export function warmUp() {
  cy.task('stage', { scenario: { everyVisit: 'noGame' } }).then((url) => cy.visit(url));
  cy.task('strike');
}

/**
 * A test in which the bot's own spec plays a scenario, retries included. `check` gets all that the
 * run left behind. The run has to win at its first try, unless `tries` or `fails` say otherwise.
 */
export function rehearse(title, staging, check = () => undefined) {
  const { settings, timing, files, tries = 1, fails, date = DATE, ...rest } = staging;
  const scenario = { answer: 'kefir', pace: 0.05, clocks: [`${date}T12:00:00`], ...rest };
  const pace = scenario.pace >= 1 ? {} : QUICK;
  let ending;
  let failedCheck;
  let start;

  describe('', () => {
    it(title, { retries: RETRIES }, () => {
      // Cypress retries a failed check as well, and that must not give the bot another go.
      if (failedCheck) throw failedCheck;
      cy.on('fail', (error, test) => {
        if (ending) throw (failedCheck = new Error(`${error.message}\n${ending.log}`));
        const failure = nameTheFailure(error, test);
        if (!failure.isLast) throw failure;
        ending = { failure: failure.message };
      });
      if (Cypress.currentRetry === 0) {
        start = Date.now();
        cy.task('stage', { scenario, settings, files, timing: { ...pace, ...timing } });
      }
      playTheGame();
      cy.then(() => (ending = { milliseconds: Date.now() - start }));
    });

    afterEach(() => {
      reportSetback();
      if (!ending || failedCheck) return;
      cy.task('strike').then((run) => {
        ending.log = run.log;
        if (fails) expect(ending.failure).to.match(fails);
        else expect(ending.failure).to.equal(undefined);
        if (tries !== 'any') expect(Cypress.currentRetry + 1, 'tries').to.equal(tries);
        const unwanted = run.journal.events.filter((event) => !/^(reject|toggle)/.test(event));
        expect(unwanted, 'unwanted presses').to.deep.equal([]);
        const record = run.files[`results/${date}.json`];
        const day = record?.startsWith('{\n') && JSON.parse(record);
        return check({ ...run, ...ending, day, taken: takenIn(run.journal) });
      });
    });
  });
}

function takenIn({ moves }) {
  return moves.filter((move) => !move.complaint).map((move) => move.guess);
}

export function guessesIn(day) {
  return day.attempts.flatMap((attempt) => attempt.rows.map((row) => row.guess));
}

/** The record holds exactly the words that the page took, and ends on its answer. */
export function expectHonestWin({ day, taken }, answer = 'kefir') {
  expect(day).to.include({ outcome: 'won', answer });
  expect(guessesIn(day)).to.deep.equal(taken);
}

/** A picture's size, and a way to read its pixels as `red,green,blue`. */
export async function pictureOf(base64) {
  const blob = Cypress.Blob.base64StringToBlob(base64, 'image/png');
  const bitmap = await createImageBitmap(blob);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext('2d');
  canvas.drawImage(bitmap, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  const at = (x, y) => data.slice(4 * (y * width + x), 4 * (y * width + x) + 3).join();
  return { width, height, bytes: blob.size, at };
}
