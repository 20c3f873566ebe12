import { MAX_ATTEMPTS, TIMING } from '../../../src/bot/shared/timing';
import { boardsOf, guessesOf } from '../../../src/game/boards';
import { gameOf } from '../../../src/practice/editions';
import { resultPath } from '../../../src/record/paths';
import { settleRetries } from '../../support/commands';

export const DATE = '2026-03-14';
export const RECORD = `results/${DATE}.json`;
export const README =
  '# Mine\n\n<!-- fivegreen:start -->\nold\n<!-- fivegreen:end -->\n\nThe end\n';

const ANSWERS = ['rainy', 'movie', 'cloth', 'stone', 'abbey', 'fuzzy', 'night', 'vaunt'];

/** The waits for a page whose animations are short, and which is at rest after `settle` milliseconds. */
function quickTiming(settle) {
  const scaled = (wait) => (wait * settle) / TIMING.settle.short;
  const waits = Cypress._.pick(TIMING, 'key', 'repeat', 'colours', 'otherShape');
  return {
    ...Cypress._.mapValues(waits, scaled),
    settle: Cypress._.mapValues(TIMING.settle, scaled),
    backoff: 10,
  };
}

/** One row with some of each colour, and then the answers. Most scenarios have made their point by then. */
function shortGame(game, answers) {
  const first = game.words
    ? game.words.find((word) => !answers.includes(word))
    : answers[0] === 'kefir'
      ? 'fiber'
      : 'crane';
  return { WORDLE_OPENER: [first, ...answers].join(), WORDLE_STRATEGY: 'frequency' };
}

/** Gets Cypress's reload for a new origin out of the way, so that visits can be counted. */
export function warmUp() {
  cy.task('setUp', { scenario: { everyVisit: 'noGame' } }).then((url) => cy.visit(url));
  cy.task('tearDown');
}

/**
 * A test in which the daily spec's commands play a scenario, retries included. `check` gets all that the
 * run left behind. The run has to win at its first try, unless `tries` or `fails` say otherwise. `allowed` is
 * a press that would otherwise be unwanted. The bot is told the answers, unless `wholeGame` asks for the solver's
 * own game, or the settings name an opener or a strategy.
 */
export function testScenario(title, options, check = () => undefined) {
  const {
    timing,
    settle = 250,
    wholeGame,
    files,
    tries = 1,
    fails,
    allowed,
    date = DATE,
    settings: given,
    ...rest
  } = options;
  const game = gameOf(rest);
  const answer = game.boards === 1 ? 'kefir' : ANSWERS.slice(0, game.boards);
  const scenario = { answer, pace: 0.05, clocks: [`${date}T12:00:00`], ...rest };
  const pace = scenario.pace >= 1 ? {} : quickTiming(settle);
  const isWhole = wholeGame || given?.WORDLE_OPENER || given?.WORDLE_STRATEGY;
  const settings = { ...(!isWhole && shortGame(game, [scenario.answer].flat())), ...given };
  let ending;
  let failedCheck;
  let start;
  let lines;

  describe('', () => {
    it(title, { retries: MAX_ATTEMPTS }, () => {
      // Cypress retries a failed check as well, and that must not give the bot another go.
      if (failedCheck) throw failedCheck;
      cy.on('fail', (error, test) => {
        if (ending) throw (failedCheck = new Error(`${error.message}\n${ending.log}`));
        const shown = settleRetries(error, test);
        if (test.retries() > Cypress.currentRetry) throw shown;
        ending = { failure: shown.message, stack: shown.stack };
      });
      lines = [];
      cy.on('log:added', (_, line) => lines.push(line));
      if (Cypress.currentRetry === 0) {
        start = Date.now();
        cy.task(
          'setUp',
          { scenario, settings, files, timing: { ...pace, ...timing } },
          { log: false },
        );
      }
      cy.openGame(game);
      cy.guessUntilSolved();
      cy.photographBoards().then((lastRows) => {
        cy.filePicture();
        cy.then(() => {
          ending = { lastRows, milliseconds: Date.now() - start };
        });
      });
    });

    afterEach(() => {
      if (!ending || failedCheck) return;
      const commandLog = lines
        .filter((line) => !line.get('hidden'))
        .map((line) => `${line.get('name')} ${line.get('message')}`);
      cy.task('tearDown').then((run) => {
        ending.log = run.log;
        if (fails) expect(ending.failure).to.match(fails);
        else expect(ending.failure).to.equal(undefined);
        const retries = run.log.match(/^Trying again/gm) ?? [];
        if (tries !== 'any') expect(retries.length + 1, 'tries').to.equal(tries);
        const unwanted = run.journal.events.filter(
          (event) => !/^(reject|toggle)/.test(event) && event !== allowed,
        );
        expect(unwanted, 'unwanted presses').to.deep.equal([]);
        const record = run.files[resultPath(game, date)];
        const day = record?.startsWith('{\n') && JSON.parse(record);
        const expected = [scenario.answers?.[date] ?? scenario.answer].flat();
        return check({ ...run, ...ending, commandLog, day, expected, taken: takenIn(run.journal) });
      });
    });
  });
}

function takenIn({ moves }) {
  return moves.filter((move) => !move.complaint).map((move) => move.guess);
}

export function guessesIn(day) {
  return day.attempts.flatMap((attempt) => guessesOf(attempt.boards ?? [attempt.rows]));
}

/** The record holds exactly the words that the page took, with the colours that its answers give. */
export function expectHonestWin({ day, taken, expected, lastRows }) {
  expect(day.outcome).to.equal('won');
  expect(day.answers ?? [day.answer]).to.deep.equal(expected);
  expect(lastRows).to.deep.equal(
    expected.map((guess) => ({ guess, colours: 'g'.repeat(guess.length) })),
  );
  expect(guessesIn(day)).to.deep.equal(taken);
  for (const { rows, boards = [rows] } of day.attempts) {
    expect(boards).to.deep.equal(boardsOf(guessesOf(boards), expected));
  }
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
