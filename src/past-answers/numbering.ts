// A number beside a word is often a row's number or a count. Taking it for a puzzle's invents a date.
import { puzzleNumber, today } from '../game/calendar';
import { WORDLE } from '../game/games';
import type { Entry } from './entry';

/** The answers of puzzles 0 and 1. */
const FIRST_ANSWERS = ['cigar', 'rebut'];
/** So many words are not in alphabetical order by chance. */
const SORTED_RUN = 8;
/** The Times prepares its puzzles a few weeks ahead, so no true list reaches further. */
const MOST_DAYS_AHEAD = 45;

/** The number that the list gives the first puzzle, 0 or 1. Nothing if its numbers are not puzzles'. */
export function firstNumberOf(
  entries: readonly Entry[],
  dates: readonly (string | undefined)[],
): number | undefined {
  const numbered = entries
    .flatMap(({ number, word, isNumberNamed }, index) =>
      number === undefined
        ? []
        : [{ number, word: word.toLowerCase(), isNumberNamed, date: dates[index] }],
    )
    .sort((first, second) => first.number - second.number);
  const dated = numbered.filter(({ date }) => date);
  if (dated.length > 0) {
    const agrees = (first: number) =>
      isMost(dated, ({ number, date }) => number - first === puzzleNumber(WORDLE, date!));
    return [0, 1].find(agrees);
  }

  const words = numbered.map(({ word }) => word);
  const numbers = numbered.map(({ number }) => number);
  const isSorted =
    words.length >= SORTED_RUN && words.every((word, at) => word > (words[at - 1] ?? ''));
  const newest = puzzleNumber(WORDLE, today());
  const ahead = numbers.filter((number) => number > newest).length;
  if (numbered.length === 0 || isSorted || ahead > MOST_DAYS_AHEAD) return undefined;
  if (numbers[0] === 1 && words[0] === FIRST_ANSWERS[0]) return 1;
  if (numbered.some(({ isNumberNamed }) => isNumberNamed)) return 0;

  const startsRight =
    numbers[0]! >= FIRST_ANSWERS.length || words[0] === FIRST_ANSWERS[numbers[0]!];
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]!);
  return startsRight && isMost(steps, (step) => step === 1) ? 0 : undefined;
}

function isMost<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length >= items.length / 2;
}
