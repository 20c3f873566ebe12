// `best` for several boards. A small endgame is solved exactly, and any other turn by rollouts.
import { LOSS_PENALTY, type Forecast, type RankedGuess } from '../strategies/strategy';
import type { Turn } from '../turn';
import {
  allAssignments,
  answersIn,
  AnswerSpace,
  plausibleSpace,
  sureAnswers,
  type Outcome,
} from './answer-space';
import { costOf, Endgame, isBetter } from './endgame';
import { byHeuristic } from './heuristic';
import {
  MAX_COMPARED,
  openingOutcome,
  successiveHalving,
  withProbing,
  type GuessOutcome,
} from './rollouts';

/** An endgame is solved exactly when it has at most this many assignments. */
const MAX_ASSIGNMENTS = 100;
/** How many possible answers are compared by rollouts, however they rank among all the guesses. */
const COMPARED_ANSWERS = 30;
/** An opener's figures come from this many boards, however many a game has. */
const OPENING_BOARDS = 1600;

/** The fewest guesses until every board is solved. When turns are short, winning comes first. */
export function best(turn: Turn, wanted: number): RankedGuess[] {
  const exact = solveEndgame(turn, (endgame, space) => {
    const sure = sureAnswers(space, turn);
    return rankExactly(endgame, sure.length > 0 ? sure : answersIn(space, turn), wanted);
  });
  if (exact) return exact;

  const space = plausibleSpace(turn);
  const opener = isOpening(turn) ? openerFor(turn) : undefined;
  const settled = opener ? [opener] : sureAnswers(space, turn);
  if (settled.length === 0) {
    const results = successiveHalving(contenders(space, turn), space, spareTurnsOf(turn));
    return withForecasts(results, { turn, space, isExact: false });
  }
  // Sure answers all have to be played, and their order makes no difference.
  const forecast = wanted > 1 && estimate(settled[0]!, space, turn);
  return settled.map((word) => ({ word, ...forecast }));
}

/** How the game goes if this guess is played next. */
export function forecastOf(turn: Turn, word: string): Forecast {
  const exact = solveEndgame(turn, (endgame) => {
    const outcome = endgame.outcomeOf(word);
    return endgame.isOverBudget ? [] : [{ word, ...outcome }];
  });
  return exact?.[0] ?? estimate(word, plausibleSpace(turn), turn);
}

/** Whether nothing is known yet, and the words are those of the bank. */
function isOpening(turn: Turn): boolean {
  const { lexicon, openBoards, rows } = turn;
  const isBank = lexicon.words === lexicon.book.bank;
  return isBank && rows.length === 0 && openBoards.length > 1 && spareTurnsOf(turn) > 0;
}

function estimate(word: string, space: AnswerSpace, turn: Turn): Forecast {
  const spareTurns = spareTurnsOf(turn);
  const sampleCount = Math.ceil(OPENING_BOARDS / turn.openBoards.length);
  const outcome = isOpening(turn)
    ? withProbing(openingOutcome(word, space, { spareTurns, sampleCount }), spareTurns)
    : successiveHalving([word], space, spareTurns)[0]!;
  return forecastFrom(outcome, { turn, space, isExact: false });
}

/** Tries with every word that fits, and then with the plausible ones. Undefined if both are too many. */
function solveEndgame(turn: Turn, solve: (endgame: Endgame, space: AnswerSpace) => GuessOutcome[]) {
  const boards = turn.openBoards.map(({ candidates }) => candidates);
  const isSmall = boards.reduce((product, { length }) => product * length, 1) <= MAX_ASSIGNMENTS;
  for (const space of [...(isSmall ? [new AnswerSpace(boards)] : []), plausibleSpace(turn)]) {
    const assignments = allAssignments(space, MAX_ASSIGNMENTS);
    if (!assignments?.length) continue;
    const results = solve(new Endgame(space, assignments, turn.guesses, spareTurnsOf(turn)), space);
    if (results.length > 0) return withForecasts(results, { turn, space, isExact: true });
  }
  return undefined;
}

/** The best guess is found first, so that it does not depend on `wanted`. Empty if over budget. */
function rankExactly(endgame: Endgame, words: readonly string[], wanted: number): GuessOutcome[] {
  let best: GuessOutcome = { word: words[0]!, ...endgame.outcomeOf(words[0]!) };
  for (const word of words.slice(1)) {
    const outcome = endgame.outcomeOf(word, costOf(best));
    if (isBetter(outcome, best)) best = { word, ...outcome };
  }
  const probe = endgame.probeThatBeats(best);
  if (probe) best = { word: probe, ...endgame.outcomeOf(probe) };
  if (endgame.isOverBudget) return [];

  const others: GuessOutcome[] = [];
  for (const word of wanted > 1 ? words.filter((each) => each !== best.word) : []) {
    const outcome = endgame.outcomeOf(word);
    if (!endgame.isOverBudget) others.push({ word, ...outcome });
  }
  others.sort((one, other) => Number(isBetter(other, one)) - Number(isBetter(one, other)));
  return [best, ...others];
}

function contenders(space: AnswerSpace, turn: Turn): string[] {
  const top = (words: readonly string[], count: number) =>
    byHeuristic(words, space)
      .slice(0, count)
      .map(({ word }) => word);
  const answers = top(answersIn(space, turn), COMPARED_ANSWERS);
  if (spareTurnsOf(turn) === 0) return answers;
  return [...new Set([...answers, ...top(turn.guesses, MAX_COMPARED)])];
}

function withForecasts(
  results: readonly GuessOutcome[],
  search: Parameters<typeof forecastFrom>[1],
) {
  return results.map((result) => ({ word: result.word, ...forecastFrom(result, search) }));
}

/** The best first guesses for up to so many boards, by `npm run bench -- openers`. */
const OPENERS: readonly (readonly [boards: number, words: readonly string[]])[] = [
  [2, ['crane', 'carle', 'carse']],
  [4, ['carle', 'crane', 'carse']],
  [Infinity, ['crane', 'parse', 'rance']],
];

/** The best opener that may be played. */
function openerFor({ openBoards, guesses }: Turn): string | undefined {
  const [, words] = OPENERS.find(([boards]) => openBoards.length <= boards)!;
  return words.find((word) => guesses.includes(word));
}

/** The most that is claimed for a win that has not been proved for every word that fits. */
const MAX_UNPROVED_WIN_CHANCE = 0.9995;
/** A game that cannot be won is played as if it had this many turns to spare. */
const SPARE_TURNS = 5;

/** How many misses the search may allow itself. Every open board needs a turn of its own. */
function spareTurnsOf({ turnsLeft, openBoards }: Turn): number {
  return turnsLeft < openBoards.length ? SPARE_TURNS : turnsLeft - openBoards.length;
}

/** From a search's misses and losses to the figures that a player sees. */
function forecastFrom(
  { misses, lossChance }: Outcome,
  { turn, space, isExact }: { turn: Turn; space: AnswerSpace; isExact: boolean },
): Forecast {
  const { turnsLeft, openBoards } = turn;
  let winChance = turnsLeft < openBoards.length ? 0 : Math.max(0, 1 - lossChance);
  const wordsThatFit = openBoards.reduce((sum, { candidates }) => sum + candidates.length, 0);
  if (!isExact || space.size < wordsThatFit) {
    // With no turn to spare, any word that the space leaves out loses the game.
    if (turnsLeft === openBoards.length) for (const { weight } of space.sets) winChance *= weight;
    winChance = Math.min(winChance, MAX_UNPROVED_WIN_CHANCE);
  }
  const turnsToPlay = Math.min(turnsLeft, openBoards.length + misses);
  return { expectedTurns: turnsToPlay + LOSS_PENALTY * (1 - winChance), turnsToPlay, winChance };
}
