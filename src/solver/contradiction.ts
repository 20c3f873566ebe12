import { COLOUR_NAMES, foundLetters, type Colour, type Row, WORD_LENGTH } from '../game/colours';
import { ORDINALS } from '../game/hard-mode';
import { knowledgeFrom, type Fact } from './pattern';

/** A tile whose colour cannot be right. Rows and positions count from 0, but from 1 in the message. */
export interface Contradiction {
  readonly row: number;
  readonly position: number;
  readonly letter: string;
  readonly message: string;
}

/** Stands for a tile not looked at yet. It is grey and no letter, so it rules out nothing. */
const COVERED = '?';

/** The first tile that no five letters could give, be they a word or not, after the rows above it. */
export function findContradiction(rows: readonly Row[]): Contradiction | undefined {
  if (isPossible(rows)) return undefined;
  const row = rows.findIndex((_, index) => !isPossible(rows.slice(0, index + 1)));
  const earlier = rows.slice(0, row);
  const { position, seen } = tileByTile(rows[row]!).find(
    (step) => !isPossible([...earlier, step.seen]),
  )!;
  const letter = seen.guess[position]!;
  const tile = describeTile(letter, seen.colours[position] as Colour, position);
  const message = `Row ${row + 1} cannot have ${tile}, because ${reason(earlier, seen, position)}.`;
  return { row, position, letter, message };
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

function reason(earlier: readonly Row[], seen: Row, position: number): string {
  const { guess, colours } = seen;
  const letter = guess[position]!;
  const hasLaterYellow = [...guess].some(
    (other, at) => at > position && other === letter && colours[at] === 'y',
  );
  if (colours[position] === 'b' && hasLaterYellow) {
    return `a later ${letter.toUpperCase()} is yellow, and yellows go out from the left`;
  }
  for (const [index, row] of earlier.entries()) {
    const objection = objectionOf(row, seen, position);
    if (objection) return `row ${index + 1} ${objection}`;
  }
  return 'the letters found would not all have a place';
}

/** What an earlier row says against a tile, where it does so directly. */
function objectionOf(earlier: Row, seen: Row, position: number): string | undefined {
  const letter = seen.guess[position]!;
  const { fewest, most } = knowledgeFrom([earlier]);
  const found = foundLetters(seen).get(letter) ?? 0;
  const [least, limit] = [fewest.get(letter) ?? 0, most.get(letter) ?? WORD_LENGTH];
  const isGreen = seen.colours[position] === 'g';
  const [letterThen, colourThen] = [earlier.guess[position]!, earlier.colours[position] as Colour];

  if (found > limit) {
    return `shows that the word has ${limit > 0 ? 'only ' : ''}${copiesOf(letter, limit)}`;
  }
  if (letterThen === letter ? isGreen !== (colourThen === 'g') : isGreen && colourThen === 'g') {
    return `has a ${COLOUR_NAMES[colourThen]} ${letterThen.toUpperCase()} there`;
  }
  if (seen.colours[position] === 'b' && found < least) {
    return least > 1
      ? `shows that the word has at least ${copiesOf(letter, least)}`
      : `shows that the word contains ${letter.toUpperCase()}`;
  }
  return undefined;
}

/** `no E`, `one E`, `two Es`. */
function copiesOf(letter: string, copies: number): string {
  const number = ['no', 'one', 'two', 'three', 'four', 'five'][copies];
  return `${number} ${letter.toUpperCase()}${copies > 1 ? 's' : ''}`;
}
