import type { Outlook, RankedGuess } from '../strategies/strategy';
import { AnswerSpace } from './answer-space';
import type { BoardsTurn } from './boards-turn';
import { allDeals } from './deals';
import { costOf, Ending, isBetter } from './ending';
import { byPromise } from './entropy';
import { openerFor } from './openers';
import { openingOutcome } from './opening';
import { outlookFrom, spareTurnsOf } from './outlook';
import { answersIn, plausibleSpace, sureAnswers } from './plausible';
import { withProbing } from './playouts';
import { race, RACED, type Result } from './race';

/** An ending is solved exactly when its answers can be at most this many ways. */
const MOST_DEALS = 100;
/** How many possible answers are raced, however they rank among all the guesses. */
const RACED_ANSWERS = 30;
/** An opener's figures come from this many boards, however many a deal has. */
const OPENING_BOARDS = 1600;

/** The fewest guesses until every board is solved. When turns are short, winning comes first. */
export function best(turn: BoardsTurn, wanted: number): RankedGuess[] {
  const exact = solveEnding(turn, (ending, space) => {
    const sure = sureAnswers(space, turn);
    return rankExactly(ending, sure.length > 0 ? sure : answersIn(space, turn), wanted);
  });
  if (exact) return exact;

  const space = plausibleSpace(turn);
  const opener = isOpening(turn) ? openerFor(turn) : undefined;
  const settled = opener ? [opener] : sureAnswers(space, turn);
  if (settled.length === 0) {
    const results = race(contenders(space, turn), space, spareTurnsOf(turn));
    return withOutlooks(results, { turn, space, isExact: false });
  }
  // Sure answers all have to be played, and their order makes no difference.
  const outlook = wanted > 1 && estimate(settled[0]!, space, turn);
  return settled.map((word) => ({ word, ...outlook }));
}

/** How the game goes if this guess is played next. */
export function outlookOf(turn: BoardsTurn, word: string): Outlook {
  const exact = solveEnding(turn, (ending) => {
    const outcome = ending.outcomeOf(word);
    return ending.isOverBudget ? [] : [{ word, ...outcome }];
  });
  return exact?.[0] ?? estimate(word, plausibleSpace(turn), turn);
}

/** Whether nothing is known yet, and the words are those of the bank. */
function isOpening(turn: BoardsTurn): boolean {
  const { lexicon, openBoards, rows } = turn;
  const isBank = lexicon.words === lexicon.book.bank;
  return isBank && rows.length === 0 && openBoards.length > 1 && spareTurnsOf(turn) > 0;
}

function estimate(word: string, space: AnswerSpace, turn: BoardsTurn): Outlook {
  const spareTurns = spareTurnsOf(turn);
  const dealCount = Math.ceil(OPENING_BOARDS / turn.openBoards.length);
  const outcome = isOpening(turn)
    ? withProbing(openingOutcome(word, space, { spareTurns, dealCount }), spareTurns)
    : race([word], space, spareTurns)[0]!;
  return outlookFrom(outcome, { turn, space, isExact: false });
}

/** Tries with every word that fits, and then with the plausible ones. Nothing if both are too many. */
function solveEnding(turn: BoardsTurn, solve: (ending: Ending, space: AnswerSpace) => Result[]) {
  const boards = turn.openBoards.map(({ candidates }) => candidates);
  const isSmall = boards.reduce((product, { length }) => product * length, 1) <= MOST_DEALS;
  for (const space of [...(isSmall ? [new AnswerSpace(boards)] : []), plausibleSpace(turn)]) {
    const deals = allDeals(space, MOST_DEALS);
    if (!deals?.length) continue;
    const results = solve(new Ending(space, deals, turn.guesses, spareTurnsOf(turn)), space);
    if (results.length > 0) return withOutlooks(results, { turn, space, isExact: true });
  }
  return undefined;
}

/** The best guess is found first, so that it does not depend on `wanted`. Empty if over budget. */
function rankExactly(ending: Ending, words: readonly string[], wanted: number): Result[] {
  let best: Result = { word: words[0]!, ...ending.outcomeOf(words[0]!) };
  for (const word of words.slice(1)) {
    const outcome = ending.outcomeOf(word, costOf(best));
    if (isBetter(outcome, best)) best = { word, ...outcome };
  }
  const probe = ending.probeThatBeats(best);
  if (probe) best = { word: probe, ...ending.outcomeOf(probe) };
  if (ending.isOverBudget) return [];

  const others: Result[] = [];
  for (const word of wanted > 1 ? words.filter((each) => each !== best.word) : []) {
    const outcome = ending.outcomeOf(word);
    if (!ending.isOverBudget) others.push({ word, ...outcome });
  }
  others.sort((one, other) => Number(isBetter(other, one)) - Number(isBetter(one, other)));
  return [best, ...others];
}

function contenders(space: AnswerSpace, turn: BoardsTurn): string[] {
  const top = (words: readonly string[], count: number) =>
    byPromise(words, space)
      .slice(0, count)
      .map(({ word }) => word);
  const answers = top(answersIn(space, turn), RACED_ANSWERS);
  if (spareTurnsOf(turn) === 0) return answers;
  return [...new Set([...answers, ...top(turn.guesses, RACED)])];
}

function withOutlooks(results: readonly Result[], search: Parameters<typeof outlookFrom>[1]) {
  return results.map((result) => ({ word: result.word, ...outlookFrom(result, search) }));
}
