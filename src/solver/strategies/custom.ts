import { InputError, messageOf } from '../../common/errors';
import { quote } from '../../common/quote';
import { isWord } from '../../game/colours';
import { reluctanceTo } from '../turn';
import type { Strategy, Turn } from './strategy';

type Choice = string | { readonly word: string };

/** A user's own strategy. It returns its guess, or several with the best first. */
export type CustomStrategy = (turn: Turn) => Choice | readonly Choice[];

const FIX = 'it must return a word from turn.guesses, or a list of them';

/**
 * A user's function as a strategy. Nonsense from it is an `InputError`. A word that is only held
 * back, such as an offensive one, is passed over, so that `candidates[0]` is always a valid reply.
 */
export function checkedStrategy(strategy: CustomStrategy): Strategy {
  return (turn, wanted) => {
    const words = new Set<string>();
    for (const choice of choicesOf(strategy, turn)) {
      const word = wordOf(choice);
      if (turn.guesses.includes(word)) words.add(word);
      else checkIsHeldBack(word, turn);
      if (words.size === wanted) break;
    }
    return (words.size > 0 ? [...words] : turn.possibleAnswers).map((word) => ({ word }));
  };
}

function choicesOf(strategy: CustomStrategy, turn: Turn): unknown[] {
  let result: unknown;
  try {
    // It gets copies of the lists, so that it may sort them.
    const { candidates, possibleAnswers, guesses } = turn;
    result = strategy({
      ...turn,
      candidates: [...candidates],
      possibleAnswers: [...possibleAnswers],
      guesses: [...guesses],
    });
  } catch (cause) {
    throw new InputError(`The strategy failed: ${messageOf(cause)}`, { cause });
  }
  if (result instanceof Promise) {
    // Its own failure would otherwise end the process before this message is shown.
    result.catch(() => undefined);
    throw new InputError(`The strategy returned a promise; ${FIX}, and cannot be async.`);
  }
  if (!Array.isArray(result)) return [result];
  if (result.length === 0) throw new InputError(`The strategy returned an empty list; ${FIX}.`);
  return result;
}

function wordOf(choice: unknown): string {
  const text = typeof choice === 'object' && choice && 'word' in choice ? choice.word : choice;
  if (typeof text === 'string' && isWord(text.toLowerCase())) return text.toLowerCase();
  throw new InputError(`The strategy returned ${describe(text)}; ${FIX}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `${quote(value)}, which is not five letters`;
  if (value === undefined || value === null) return 'nothing';
  return typeof value === 'object' ? 'an object without a word' : `a ${typeof value}`;
}

function checkIsHeldBack(word: string, { lexicon, rows, hard, common }: Turn): void {
  const refuse = (reason: string) =>
    new InputError(`The strategy returned ${word.toUpperCase()}, which ${reason}; ${FIX}.`);
  if (!lexicon.words.includes(word)) throw refuse('is not in the word bank');
  if (rows.some(({ guess }) => guess === word)) throw refuse('has already been played');
  if (reluctanceTo(lexicon, common)(word) > 0) return;
  throw refuse(hard ? 'breaks hard mode or was rejected' : 'the page has rejected');
}
