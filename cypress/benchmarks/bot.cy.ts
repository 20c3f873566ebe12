import { today } from '../../src/game/calendar';
import { testScenario, warmUp } from '../tests/bot/scenario';

const ANSWERS = [
  'kefir',
  'cloth',
  'night',
  'abbey',
  'stone',
  'vaunt',
  'mummy',
  'proxy',
  'shard',
  'geese',
];

/** The page's own animations, in milliseconds: each row's flips, the winning bounce, Settings closing. */
const animationTime = (rows: number) => rows * (4 * 300 + 2 * 250) + 1000 + 200;

describe('what a game costs', () => {
  const costs = { 'Wordle, beyond its animations': [], 'Quordle, in all': [] };
  const [wordle, quordle] = Object.values<number[]>(costs);
  before(warmUp);

  for (const answer of ANSWERS) {
    testScenario(
      answer,
      { answer, pace: 1, wholeGame: true, date: today() },
      ({ milliseconds, taken }) => {
        wordle.push(milliseconds - animationTime(taken.length));
      },
    );
  }
  for (const first of ANSWERS.keys()) {
    const answer = [...ANSWERS, ...ANSWERS].slice(first, first + 4);
    testScenario(
      answer.join(),
      { game: 'quordle', answer, pace: 1, wholeGame: true, date: today() },
      (run) => {
        quordle.push(run.milliseconds);
      },
    );
  }

  after(() => cy.task('printFigures', Cypress._.mapValues(costs, figuresOf)));
});

/** In milliseconds. */
function figuresOf(costs: number[]) {
  const sorted = costs.toSorted((first, second) => first - second);
  return { first: costs[0], median: sorted[sorted.length >> 1], worst: sorted.at(-1) };
}
