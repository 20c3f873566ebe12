import { foundLetters, type Row } from '../game/colours';
import { ORDINALS } from '../game/hard-mode';
import { describeFact } from '../solver/contradiction';
import { copiesOf } from '../solver/objections';
import { patternFor } from '../solver/pattern';
import type { Clues } from './clues';
import type { WordsLeft } from './words-left';

/**
 * The clue that keeps a guess from being an answer, as in `row 1 showed that the word has no E`.
 * Nothing if the guess fits a board. Of several boards, it speaks of the one with the fewest words.
 */
export function ignoredClue(
  { boards, facts = [] }: Clues,
  left: readonly WordsLeft[],
  guess: string,
): string | undefined {
  const open = [...boards.keys()].filter((board) => !left[board]!.solved);
  if (open.length === 0 || open.some((board) => RegExp(left[board]!.pattern).test(guess))) return;
  const countOn = (board: number) => left[board]!.candidates.length;
  const board = open.sort((one, other) => countOn(one) - countOn(other))[0]!;
  const rows = boards[board]!;
  const row = rows.findIndex((each) => !patternFor([each]).test(guess));
  const place = boards.length > 1 ? ` of board ${board + 1}` : '';
  if (row >= 0) return `row ${row + 1}${place} showed ${lessonOf(rows[row]!, guess)}`;
  return `you gave ${describeFact(facts.find((fact) => !patternFor([], [fact]).test(guess))!)}`;
}

/** The plainest thing that a row showed and that the guess goes against. */
function lessonOf(row: Row, guess: string): string {
  const found = foundLetters(row);
  const copies = (letter: string) => guess.split(letter).length - 1;
  const tiles = [...row.guess].map((letter, position) => ({
    letter,
    name: letter.toUpperCase(),
    ordinal: ORDINALS[position]!,
    colour: row.colours[position],
    isKept: guess[position] === letter,
    count: found.get(letter) ?? 0,
  }));

  const moved = tiles.find(({ colour, isKept }) => colour === 'g' && !isKept);
  if (moved) return `that the ${moved.ordinal} letter is ${moved.name}`;
  const dropped = tiles.find(({ letter, count }) => copies(letter) < count);
  if (dropped) {
    const { letter, name, count } = dropped;
    return `that the word has ${count > 1 ? copiesOf(letter, count) : `the letter ${name}`}`;
  }
  const extra = tiles.find(({ letter, colour, count }) => colour === 'b' && copies(letter) > count);
  if (extra) {
    return `that the word has ${extra.count > 0 ? 'only ' : ''}${copiesOf(extra.letter, extra.count)}`;
  }
  const stuck = tiles.find(({ colour, isKept }) => colour !== 'g' && isKept)!;
  return `that ${stuck.name} is not the ${stuck.ordinal} letter`;
}
