// Finds the tile or the fact that is wrong, when no letters at all fit what a player has entered.
import { COLOUR_NAMES, coloursOf, isWin, type Colour, type Fact, type Row } from '../game/colours';
import { WORDLE, type Writing } from '../game/games';
import { ORDINALS } from '../game/hard-mode';
import { capitals } from '../game/letters';
import { clueAgainstTile } from './conflict';
import { knowledgeFrom } from './pattern';

/** A tile whose colour cannot be right. Rows and positions count from 0, but from 1 in the message. */
export interface Contradiction extends TilePlace {
  readonly letter: string;
  readonly message: string;
}

/** Stands for a tile not looked at yet. It is grey and no letter, so it rules out nothing. */
const COVERED = '?';

/**
 * When no letters could give these rows, be they a word or not: the tile that is likeliest to
 * be wrong. Where several could be, it is the one whose correction lets the most of `words` fit.
 */
export function findContradiction(
  rows: readonly Row[],
  words: readonly string[] = [],
  game: Writing = WORDLE,
): Contradiction | undefined {
  if (isPossible(game, rows)) return undefined;
  const first = firstImpossibleTile(game, rows);
  const isFirst = ({ row, position }: TilePlace) =>
    row === first.row && position === first.position;
  const corrections = singleTileCorrections(rows, words).filter((correction) =>
    isPossible(game, correction.corrected),
  );
  corrections.sort(
    (one, other) =>
      other.fitting.length - one.fitting.length || Number(isFirst(other)) - Number(isFirst(one)),
  );
  const likeliest = tileAgainstWin(rows) ?? corrections[0] ?? first;
  const { row, position } = likeliest;
  const reason = isFirst(likeliest)
    ? reasonAgainst(game, rows.slice(0, row), first.seen, position)
    : reasonAgainst(
        game,
        rows.map((each, index) => (index === row ? undefined : each)),
        rows[row]!,
        position,
      );
  const letter = rows[row]!.guess[position]!;
  const tile = describeTile(game, letter, rows[row]!.colours[position] as Colour, position);
  return {
    row,
    position,
    letter,
    message: `Row ${row + 1} cannot have ${tile}, because ${reason}.`,
  };
}

/** Why a tile of the row `seen` cannot be right. `others` has a gap where that row stands. */
function reasonAgainst(
  game: Writing,
  others: readonly (Row | undefined)[],
  seen: Row,
  position: number,
): string {
  const { guess, colours } = seen;
  const letter = guess[position]!;
  const hasLaterYellow = [...guess].some(
    (other, at) => at > position && other === letter && colours[at] === 'y',
  );
  if (colours[position] === 'b' && hasLaterYellow) {
    return `a later ${capitals(letter, game)} is yellow, and yellows go out from the left`;
  }
  const win = others.findIndex(isWin);
  if (win >= 0)
    return `row ${win + 1} shows that the word is ${capitals(others[win]!.guess, game)}`;
  for (const [index, row] of others.entries()) {
    const clue = row && clueAgainstTile(row, seen, position, game);
    if (clue) return `row ${index + 1} shows that ${clue}`;
  }
  return 'the letters found would not all have a place';
}

/** Nobody mistypes a row of greens, so a win shows what the colours of every other row were. */
function tileAgainstWin(rows: readonly Row[]): TilePlace | undefined {
  const answer = rows.find(isWin)?.guess;
  if (!answer) return undefined;
  const row = rows.findIndex(({ guess, colours }) => colours !== coloursOf(guess, answer));
  const { guess, colours } = rows[row]!;
  const position = [...coloursOf(guess, answer)].findIndex((colour, at) => colour !== colours[at]);
  return { row, position };
}

/** The first tile that cannot follow those before it, and its row as far as it was uncovered. */
function firstImpossibleTile(game: Writing, rows: readonly Row[]): TilePlace & { seen: Row } {
  const row = rows.findIndex((_, index) => !isPossible(game, rows.slice(0, index + 1)));
  const earlier = rows.slice(0, row);
  return {
    row,
    ...tileByTile(rows[row]!).find(({ seen }) => !isPossible(game, [...earlier, seen]))!,
  };
}

/** Uncovers a row's greens, then its yellows, and last its greys, whose meaning depends on both. */
function tileByTile({ guess, colours }: Row): { position: number; seen: Row }[] {
  const positions = [...Array(guess.length).keys()];
  const order = [...'gyb'].flatMap((colour) => positions.filter((at) => colours[at] === colour));
  return order.map((position, step) => {
    const cover = (text: string, blank: string) =>
      positions.map((at) => (order.indexOf(at) <= step ? text[at] : blank)).join('');
    return { position, seen: { guess: cover(guess, COVERED), colours: cover(colours, 'b') } };
  });
}

/** A sentence about the first fact that cannot hold together with the rows and the facts before it. */
export function findFactContradiction(
  game: Writing,
  rows: readonly Row[],
  facts: readonly Fact[],
): string | undefined {
  // What a grey letter means depends on its green and yellow copies, so those come first.
  const ordered = facts.toSorted((one, other) => +(one.colour === 'b') - +(other.colour === 'b'));
  const fact = ordered.find((_, index) => !isPossible(game, rows, ordered.slice(0, index + 1)));
  if (!fact) return undefined;
  const row = rows.findIndex((each) => !isPossible(game, [each], [fact]));
  const other = facts.find((each) => !isPossible(game, [], [each, fact]));
  const rival = row >= 0 ? `row ${row + 1}` : other ? describeFact(other, game) : 'the other hints';
  return `The word cannot have ${describeFact(fact, game)} together with ${rival}.`;
}

/** A fact in words: `a green F as its 1st letter`, `a grey E`. */
export function describeFact(fact: Fact, game: Writing): string {
  return describeTile(
    game,
    fact.letter,
    fact.colour,
    fact.colour === 'b' ? undefined : fact.position,
  );
}

function describeTile(
  game: Writing,
  letter: string,
  colour: Colour,
  position: number | undefined,
): string {
  const place = position === undefined ? '' : ` as its ${ORDINALS[position]} letter`;
  return `a ${COLOUR_NAMES[colour]} ${capitals(letter, game)}${place}`;
}

/** Whether any letters fit: each position takes a letter that is still required, or any unlimited one. */
export function isPossible(
  game: Writing,
  rows: readonly Row[],
  facts: readonly Fact[] = [],
): boolean {
  const { allowed, min, max } = knowledgeFrom(game, rows, facts);
  const { length } = game;
  if ([...max].some(([letter, copies]) => copies < (min.get(letter) ?? 0))) return false;

  // A grey limits a letter to the copies already found, so a letter with a limit is never spare.
  const hasSpare = allowed.map((letters) => [...letters].some((letter) => !max.has(letter)));
  // The first success ends the search, so a state that comes up again has failed.
  const tried = new Set<string>();
  function canFill(position: number, required: string): boolean {
    if (required.length > length - position || tried.has(position + required)) return false;
    tried.add(position + required);
    if (position === length) return true;
    if (hasSpare[position] && canFill(position + 1, required)) return true;
    return [...required].some(
      (letter) =>
        allowed[position]!.has(letter) && canFill(position + 1, required.replace(letter, '')),
    );
  }
  return canFill(0, [...min].map(([letter, copies]) => letter.repeat(copies)).join(''));
}

/** A place on a board, counting from 0. */
interface TilePlace {
  readonly row: number;
  readonly position: number;
}

/** A tile that may have been entered in the wrong colour. */
interface Correction extends TilePlace {
  /** The colour that it would really have had. */
  readonly colour: Colour;
  readonly corrected: readonly Row[];
  /** The words that fit the corrected rows. */
  readonly fitting: readonly string[];
}

/** Every way in which one tile could be wrong, the latest row first. */
export function singleTileCorrections(
  rows: readonly Row[],
  words: readonly string[],
): Correction[] {
  const gives = (word: string, { guess, colours }: Row) => coloursOf(guess, word) === colours;
  // Only a word that disagrees with a single row can fit once a single tile is corrected.
  const nearly = words.filter((word) => {
    const wrong = rows.findIndex((row) => !gives(word, row));
    return rows.slice(wrong + 1).every((row) => gives(word, row));
  });
  const corrections = rows.flatMap(({ guess, colours }, row) =>
    [...colours].flatMap((entered, position) =>
      (['b', 'y', 'g'] as const)
        .filter((colour) => colour !== entered)
        .map((colour) => {
          const changed = colours.slice(0, position) + colour + colours.slice(position + 1);
          const corrected = rows.with(row, { guess, colours: changed });
          const fitting = nearly.filter((word) => corrected.every((each) => gives(word, each)));
          return { row, position, colour, corrected, fitting };
        }),
    ),
  );
  return corrections.sort((one, other) => other.row - one.row);
}
