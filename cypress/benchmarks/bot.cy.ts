import { today } from '../../src/game/calendar';
import { rehearse, warmUp } from '../e2e/helpers/rehearse';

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

describe('what a game costs beyond the animations', { tags: '@bot-speed' }, () => {
  const costs: number[] = [];
  before(warmUp);

  for (const answer of ANSWERS) {
    rehearse(answer, { answer, pace: 1, date: today() }, ({ milliseconds, taken }) => {
      costs.push(milliseconds - animationTime(taken.length));
    });
  }

  after(() => {
    const sorted = costs.toSorted((first, second) => first - second);
    const figures = { first: costs[0], median: sorted[sorted.length >> 1], worst: sorted.at(-1) };
    cy.task('printFigures', { 'milliseconds a game': figures });
  });
});
