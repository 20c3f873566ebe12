// A user's own strategy: what it is given, and the checks on what it returns.
import { InputError, messageOf } from '../../common/errors';
import { listed, quote, spelledOut } from '../../common/wording';
import type { Game } from '../../game/games';
import { capitals, isWord, normalised } from '../../game/letters';
import { formatBoards } from '../../game/parse';
import { avoidanceTiers } from '../lexicon';
import type { OpenBoard, Turn } from '../turn';
import type { Strategy } from './strategy';

type Reply = string | { readonly word: string };

/** The turn as a user's strategy gets it. */
export interface CustomTurn extends Turn {
  /** The word that the strategy `best` would play on this turn. */
  readonly best: () => string;
}

/** A user's own strategy. It returns its guess, or several with the best first. */
export type CustomStrategy = (turn: CustomTurn) => Reply | readonly Reply[];

/** A user's strategy has thrown, or has returned nonsense. The message says in which position. */
export class StrategyError extends InputError {
  constructor(
    /** What went wrong, without the position, which would give the game's letters away. */
    readonly problem: string,
    private readonly position: string,
    options?: ErrorOptions,
  ) {
    super(`${problem} ${position}`, options);
  }

  withAnswers(answers: readonly string[], game: Game): StrategyError {
    const words = listed(answers.map((answer) => capitals(answer, game)));
    const sentence = answers.length > 1 ? `The answers were ${words}.` : `The answer was ${words}.`;
    return new StrategyError(this.problem, `${sentence} ${this.position}`, { cause: this.cause });
  }
}

/**
 * A user's function as a strategy. A word that is merely avoided, such as an offensive one, is
 * passed over and is no error, so that `candidates[0]` is always a valid reply.
 */
export function checkedStrategy(strategy: CustomStrategy, best: Strategy): Strategy {
  return (turn, wanted) => {
    const words = new Set<string>();
    for (const reply of repliesOf(strategy, turn, best)) {
      const word = wordOf(reply, turn);
      if (turn.guesses.includes(word)) words.add(word);
      else checkIsAvoided(word, turn);
      if (words.size === wanted) break;
    }
    return (words.size > 0 ? [...words] : turn.possibleAnswers).map((word) => ({ word }));
  };
}

function repliesOf(strategy: CustomStrategy, turn: Turn, best: Strategy): unknown[] {
  // It gets copies of the lists, so that it may sort them.
  const copyOf = <Board extends OpenBoard>(board: Board): Board => ({
    ...board,
    candidates: [...board.candidates],
    possibleAnswers: [...board.possibleAnswers],
    rows: [...board.rows],
  });
  let result: unknown;
  try {
    result = strategy({
      ...copyOf(turn),
      openBoards: turn.openBoards.map(copyOf),
      guesses: [...turn.guesses],
      best: () => best(turn, 1)[0]!.word,
    });
  } catch (cause) {
    const problem = `The strategy failed: ${messageOf(cause).replace(/\.$/, '')}.`;
    throw new StrategyError(problem, describePosition(turn), { cause });
  }
  if (result instanceof Promise) {
    // Its own failure would otherwise end the process before this message is shown.
    result.catch(() => undefined);
    throw badReply('a promise, but cannot be async', turn);
  }
  if (!Array.isArray(result)) return [result];
  if (result.length === 0) throw badReply('an empty list', turn);
  return result;
}

function wordOf(reply: unknown, turn: Turn): string {
  const text = typeof reply === 'object' && reply && 'word' in reply ? reply.word : reply;
  const word = typeof text === 'string' ? normalised(text, turn.game) : '';
  if (isWord(word, turn.game)) return word;
  throw badReply(describeValue(text, turn), turn);
}

function describeValue(value: unknown, { game }: Turn): string {
  if (typeof value === 'string')
    return `${quote(value)}, which is not ${spelledOut(game.length)} letters`;
  if (value === undefined || value === null) return 'nothing';
  return typeof value === 'object' ? 'an object without a word' : `a ${typeof value}`;
}

function checkIsAvoided(word: string, turn: Turn): void {
  const { lexicon, rows, hard, common } = turn;
  const refuse = (reason: string) =>
    badReply(`${capitals(word, turn.game)}, which ${reason}`, turn);
  if (!lexicon.words.includes(word)) throw refuse('is not in the word bank');
  if (rows.some(({ guess }) => guess === word)) throw refuse('has already been played');
  if (avoidanceTiers(lexicon, common)(word) > 0) return;
  throw refuse(hard ? 'breaks hard mode or was rejected' : 'the page has rejected');
}

function badReply(what: string, turn: Turn): StrategyError {
  const fix = 'it must return a word from turn.guesses, or a list of them';
  return new StrategyError(`The strategy returned ${what}; ${fix}.`, describePosition(turn));
}

/** The rows are written as `suggest` takes them, so that the position can be tried again. */
function describePosition({ boards }: Turn): string {
  const rows = formatBoards(boards);
  return rows.length > 0 ? `The rows were ${rows.join(' ')}.` : 'There were no rows yet.';
}
