import type { Outlook, RankedGuess } from '../strategies/strategy';
import { AnswerSpace, type Outcome } from './answer-space';
import type { BoardsTurn } from './boards-turn';
import { allDeals } from './deals';
import { costOf, Ending } from './ending';
import { byPromise } from './entropy';
import { openerFor } from './openers';
import { answersIn, plausibleSpace, sureAnswers } from './plausible';
import { race, type Result } from './race';

/** An ending is solved exactly when its answers can be at most this many ways. */
const MOST_DEALS = 100;
/** How many possible answers are raced, and how many other guesses. */
const RACED_ANSWERS = 20;
const RACED_PROBES = 20;
/** In `expectedTurns`, a lost game counts as this many guesses more than were played. */
const LOSS_TURNS = 10;
/** The most that is claimed for a win that has not been proved for every word that fits. */
const ALMOST_SURE = 0.9995;
/** A game that cannot be won is played as if it had this many turns to spare. */
const AMPLE_TURNS = 5;

/** The fewest guesses until every board is solved. When turns are short, winning comes first. */
export function best(turn: BoardsTurn, wanted: number): RankedGuess[] {
  const exact = solveEnding(turn, (ending, space) => rankExactly(ending, space, turn));
  if (exact) return exact;

  const space = plausibleSpace(turn);
  const opener = openerFor(turn);
  const plain = opener ? [opener] : sureAnswers(space, turn);
  if (plain.length === 0) return playOut(contenders(space, turn), space, turn);
  if (wanted === 1) return [{ word: plain[0]! }];
  // Sure answers all have to be played, and their order makes no difference.
  const [first] = playOut([plain[0]!], space, turn);
  return plain.map((word) => ({ ...first, word }));
}

/** How the game goes if this guess is played next. */
export function outlookOf(turn: BoardsTurn, word: string): Outlook {
  const exact = solveEnding(turn, (ending) => [{ word, ...ending.outcomeOf(word) }]);
  return (exact ?? playOut([word], plausibleSpace(turn), turn))[0]!;
}

function spareTurnsOf({ turnsLeft, openBoards }: BoardsTurn): number {
  return turnsLeft < openBoards.length ? AMPLE_TURNS : turnsLeft - openBoards.length;
}

/** Tries with every word that fits, and then with the plausible ones. Nothing if both are too many. */
function solveEnding(turn: BoardsTurn, solve: (ending: Ending, space: AnswerSpace) => Result[]) {
  const boards = turn.openBoards.map(({ candidates }) => candidates);
  const isSmall = boards.reduce((product, { length }) => product * length, 1) <= MOST_DEALS;
  for (const space of [...(isSmall ? [new AnswerSpace(boards)] : []), plausibleSpace(turn)]) {
    const deals = allDeals(space, MOST_DEALS);
    if (!deals?.length) continue;
    const ending = new Ending(space, deals, turn.guesses, spareTurnsOf(turn));
    const results = solve(ending, space);
    if (ending.isOverBudget) continue;
    const isProved = space.size === boards.flat().length;
    return results.map((result) => withOutlook(result, space, turn, isProved));
  }
  return undefined;
}

function rankExactly(ending: Ending, space: AnswerSpace, turn: BoardsTurn): Result[] {
  const resultOf = (word: string) => ({ word, ...ending.outcomeOf(word) });
  const sure = sureAnswers(space, turn);
  const results = (sure.length > 0 ? sure : answersIn(space, turn))
    .map(resultOf)
    .sort((one, other) => roundedCost(one) - roundedCost(other));
  const probe = sure.length > 0 ? undefined : ending.probeThatBeats(results[0]!);
  return probe ? [resultOf(probe), ...results] : results;
}

/** Equal guesses have to tie whatever the order of their sums, so that the more familiar wins. */
const roundedCost = (outcome: Outcome) => Math.round(costOf(outcome) * 1e9);

function contenders(space: AnswerSpace, turn: BoardsTurn): string[] {
  const top = (words: readonly string[], count: number) =>
    byPromise(words, space)
      .slice(0, count)
      .map(({ word }) => word);
  const answers = top(answersIn(space, turn), RACED_ANSWERS);
  if (spareTurnsOf(turn) === 0) return answers;
  const others = turn.guesses.filter((word) => !answers.includes(word));
  return [...answers, ...top(others, RACED_PROBES)];
}

function playOut(words: readonly string[], space: AnswerSpace, turn: BoardsTurn) {
  const results = race(words, space, spareTurnsOf(turn));
  return results.map((result) => withOutlook(result, space, turn, false));
}

function withOutlook(result: Result, space: AnswerSpace, turn: BoardsTurn, isProved: boolean) {
  const { turnsLeft, openBoards } = turn;
  const spareTurns = turnsLeft - openBoards.length;
  let winChance = spareTurns < 0 ? 0 : Math.max(0, 1 - result.lossChance);
  if (!isProved) {
    // With no turn to spare, any word that the space leaves out loses the game.
    if (spareTurns === 0) for (const { weight } of space.sets) winChance *= weight;
    winChance = Math.min(winChance, ALMOST_SURE);
  }
  const turnsToPlay = Math.min(turnsLeft, openBoards.length + result.misses);
  const expectedTurns = turnsToPlay + LOSS_TURNS * (1 - winChance);
  return { word: result.word, expectedTurns, turnsToPlay, winChance };
}
