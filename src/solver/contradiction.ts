import {
  COLOUR_NAMES,
  coloursOf,
  isWin,
  WORD_LENGTH,
  type Colour,
  type Row,
} from '../game/colours';
import { ORDINALS } from '../game/hard-mode';
import { reasonAgainst } from './objections';
import { knowledgeFrom, type Fact } from './pattern';
import { slipsIn, type Tile } from './slips';

/** A tile whose colour cannot be right. Rows and positions count from 0, but from 1 in the message. */
export interface Contradiction extends Tile {
  readonly letter: string;
  readonly message: string;
}

/** Stands for a tile not looked at yet. It is grey and no letter, so it rules out nothing. */
const COVERED = '?';

/**
 * When no five letters could give these rows, be they a word or not: the tile that is likeliest to
 * be wrong. Where several could be, it is the one whose correction lets the most of `words` fit.
 */
export function findContradiction(
  rows: readonly Row[],
  words: readonly string[] = [],
): Contradiction | undefined {
  if (isPossible(rows)) return undefined;
  const first = firstImpossibleTile(rows);
  const isFirst = ({ row, position }: Tile) => row === first.row && position === first.position;
  const slips = slipsIn(rows, words).filter((slip) => isPossible(slip.corrected));
  slips.sort(
    (one, other) =>
      other.fitting.length - one.fitting.length || Number(isFirst(other)) - Number(isFirst(one)),
  );
  const likeliest = tileAgainstWin(rows) ?? slips[0] ?? first;
  const { row, position } = likeliest;
  const reason = isFirst(likeliest)
    ? reasonAgainst(rows.slice(0, row), first.seen, position)
    : reasonAgainst(
        rows.map((each, index) => (index === row ? undefined : each)),
        rows[row]!,
        position,
      );
  const letter = rows[row]!.guess[position]!;
  const tile = describeTile(letter, rows[row]!.colours[position] as Colour, position);
  return {
    row,
    position,
    letter,
    message: `Row ${row + 1} cannot have ${tile}, because ${reason}.`,
  };
}

/** Nobody mistypes five greens, so a win shows what the colours of every other row were. */
function tileAgainstWin(rows: readonly Row[]): Tile | undefined {
  const answer = rows.find(isWin)?.guess;
  if (!answer) return undefined;
  const row = rows.findIndex(({ guess, colours }) => colours !== coloursOf(guess, answer));
  const { guess, colours } = rows[row]!;
  const position = [...coloursOf(guess, answer)].findIndex((colour, at) => colour !== colours[at]);
  return { row, position };
}

/** The first tile that cannot follow those before it, and its row as far as it was uncovered. */
function firstImpossibleTile(rows: readonly Row[]): Tile & { seen: Row } {
  const row = rows.findIndex((_, index) => !isPossible(rows.slice(0, index + 1)));
  const earlier = rows.slice(0, row);
  return { row, ...tileByTile(rows[row]!).find(({ seen }) => !isPossible([...earlier, seen]))! };
}

/** Uncovers a row's greens, then its yellows, and last its greys, whose meaning depends on both. */
function tileByTile({ guess, colours }: Row): { position: number; seen: Row }[] {
  const positions = [...Array(WORD_LENGTH).keys()];
  const order = [...'gyb'].flatMap((colour) => positions.filter((at) => colours[at] === colour));
  return order.map((position, step) => {
    const cover = (text: string, blank: string) =>
      positions.map((at) => (order.indexOf(at) <= step ? text[at] : blank)).join('');
    return { position, seen: { guess: cover(guess, COVERED), colours: cover(colours, 'b') } };
  });
}

/** A sentence about the first fact that cannot hold together with the rows and the facts before it. */
export function findFactContradiction(
  rows: readonly Row[],
  facts: readonly Fact[],
): string | undefined {
  const fact = facts.find((_, index) => !isPossible(rows, facts.slice(0, index + 1)));
  if (!fact) return undefined;
  const row = rows.findIndex((each) => !isPossible([each], [fact]));
  const other = facts.find((each) => !isPossible([], [each, fact]));
  const rival = row >= 0 ? `row ${row + 1}` : other ? describeFact(other) : 'the other hints';
  return `The word cannot have ${describeFact(fact)} together with ${rival}.`;
}

/** A fact in words: `a green F as its 1st letter`, `a grey E`. */
export function describeFact(fact: Fact): string {
  return describeTile(fact.letter, fact.colour, fact.colour === 'b' ? undefined : fact.position);
}

function describeTile(letter: string, colour: Colour, position: number | undefined): string {
  const place = position === undefined ? '' : ` as its ${ORDINALS[position]} letter`;
  return `a ${COLOUR_NAMES[colour]} ${letter.toUpperCase()}${place}`;
}

/** Whether any five letters fit: each position takes a copy that is still owed, or a spare letter. */
function isPossible(rows: readonly Row[], facts: readonly Fact[] = []): boolean {
  const { allowed, fewest, most } = knowledgeFrom(rows, facts);
  if ([...most].some(([letter, copies]) => copies < (fewest.get(letter) ?? 0))) return false;

  // A grey limits a letter to the copies already found, so a letter with a limit is never spare.
  const hasSpare = allowed.map((letters) => [...letters].some((letter) => !most.has(letter)));
  function canFill(position: number, owed: string): boolean {
    if (owed.length > WORD_LENGTH - position) return false;
    if (position === WORD_LENGTH) return true;
    if (hasSpare[position] && canFill(position + 1, owed)) return true;
    return [...owed].some(
      (letter) => allowed[position]!.has(letter) && canFill(position + 1, owed.replace(letter, '')),
    );
  }
  return canFill(0, [...fewest].map(([letter, copies]) => letter.repeat(copies)).join(''));
}
