// A game as its player has entered it, and the rows that the page works out from that. Only the
// first is ever kept, so nothing that was worked out can outlast its reason.
import { LruCache } from '../../common/lru-cache';
import { guessesOf, isSolved, type Boards } from '../../game/boards';
import { isWin, rowOf, type Colour, type Fact, type Row } from '../../game/colours';
import type { Game } from '../../game/games';
import { isPossible } from '../../solver/contradiction';
import { knowledgeFrom, patternFor } from '../../solver/pattern';

/** In place of the colour of a tile that the player has not touched. */
const UNTOUCHED = '_';
/** The same, for a tile that needed no tap because the page had given it this colour. */
const ACCEPTED = { y: 'Y', g: 'G' };

/** What the player has entered for one board on one turn. */
export interface Marks {
  readonly colours: string;
  /** False if the page did not ask for them, because the board was solved or had one word left. */
  readonly wasAsked: boolean;
}

/** A guess has marks for every board, even a solved one. So a tap past green loses no later row. */
export type Sheet = readonly { readonly guess: string; readonly marks: readonly Marks[] }[];

/** One board's row of one turn. Both count from 0. */
export interface Place {
  readonly board: number;
  readonly row: number;
}

export interface ShownRow extends Row {
  /** For each tile, whether the page has given it its colour. An untouched grey is the player's. */
  readonly isFilledIn: readonly boolean[];
  /** Whether the page has no reason for its colours any more, and waits for the player's. */
  readonly isMissing: boolean;
}

/** What the rows are worked out with. */
export interface Rules {
  readonly game: Game;
  readonly facts: readonly Fact[];
  /** Every word that can be an answer. */
  readonly words: readonly string[];
}

/** Each board's rows, down to its win. A lone board shows all, so that one after a win can be removed. */
export function rowsOf(sheet: Sheet, rules: Rules): ShownRow[][] {
  return Array.from({ length: rules.game.boards }, (_, board) => {
    const rows: ShownRow[] = [];
    for (const { guess, marks } of sheet) {
      if (rules.game.boards > 1 && isSolved(rows)) break;
      rows.push(shownRow(guess, marks[board]!, rows, rules));
    }
    return rows;
  });
}

function shownRow(
  guess: string,
  { colours, wasAsked }: Marks,
  above: readonly ShownRow[],
  rules: Rules,
): ShownRow {
  const earlier = above.filter(({ isMissing }) => !isMissing);
  const answer = wasAsked ? undefined : onlyWord(earlier, rules);
  const workedOut = (facts: readonly Fact[], tapped?: string) =>
    answer
      ? rowOf(guess, answer).colours
      : knownColours(guess, earlier, { ...rules, facts }, tapped);
  const known = workedOut(rules.facts);
  const isAccepted = (position: number) => Object.values(ACCEPTED).includes(colours[position]!);
  const isUntouched = (position: number) => colours[position] === UNTOUCHED || isAccepted(position);
  // Ask again if an edit invalidates a filled-in colour.
  function hasLostReason(position: number): boolean {
    if (!isAccepted(position) || known[position] === 'g') return false;
    const letter = guess[position]!;
    const { allowed, max } = knowledgeFrom(rules.game, earlier, rules.facts);
    const mayBeGreen = colours[position] === ACCEPTED.g && allowed[position]!.has(letter);
    return mayBeGreen || (known[position] === 'b' && max.get(letter) !== 0);
  }
  // A known letter that was entered later must not recolour a tile that the player has left grey.
  const ofAccepted = colours.includes('g') ? workedOut(rules.facts, colours) : known;
  const ofLeftGrey = rules.facts.length > 0 ? workedOut([], colours) : ofAccepted;
  const filling = [...guess].map((_, at) => (isAccepted(at) ? ofAccepted : ofLeftGrey)[at]!);
  return {
    guess,
    colours: [...colours].map((colour, at) => (isUntouched(at) ? filling[at] : colour)).join(''),
    isFilledIn: filling.map(
      (colour, at) => isUntouched(at) && (!wasAsked || colour !== 'b' || isAccepted(at)),
    ),
    isMissing: wasAsked ? [...guess].some((_, at) => hasLostReason(at)) : !answer,
  };
}

/** The first row that waits for its colours. */
export function firstMissing(boards: readonly (readonly ShownRow[])[]): Place | undefined {
  const places = boards.map((rows, board) => ({
    board,
    row: rows.findIndex(({ isMissing }) => isMissing),
  }));
  return places.filter(({ row }) => row >= 0).sort((one, other) => one.row - other.row)[0];
}

/** The game as the solver and a link take it, which is up to the first row that is missing. */
export function playedOf(boards: readonly (readonly ShownRow[])[]): Boards {
  const turns = firstMissing(boards)?.row;
  return boards.map((rows) =>
    rows.slice(0, turns).map(({ guess, colours }) => ({ guess, colours })),
  );
}

/** The sheet of a game whose colours are all given. */
export function sheetOf(boards: Boards): Sheet {
  return guessesOf(boards).map((guess, turn) => ({
    guess,
    marks: boards.map((rows) =>
      rows[turn] ? { colours: rows[turn].colours, wasAsked: true } : noMarks(guess, false),
    ),
  }));
}

/** Adds a turn. Filling in a whole row can give a word away, so `mayFill` is for where it saves many taps. */
export function withGuess(sheet: Sheet, guess: string, rules: Rules, mayFill: boolean): Sheet {
  const marks = rowsOf(sheet, rules).map((rows) => {
    const earlier = rows.filter(({ isMissing }) => !isMissing);
    if (isSolved(rows) || (mayFill && onlyWord(earlier, rules))) return noMarks(guess, false);
    const known = knownColours(guess, earlier, rules);
    return { colours: accepted(known).replaceAll('b', UNTOUCHED), wasAsked: true };
  });
  return [...sheet, { guess, marks }];
}

export function withWord(sheet: Sheet, row: number, guess: string): Sheet {
  return sheet.with(row, { ...sheet[row]!, guess });
}

const NEXT_COLOUR: Record<Colour, Colour> = { b: 'y', y: 'g', g: 'b' };

/** Gives a tile its next colour. The player has seen the rest of its row, and so accepts that. */
export function withTap(sheet: Sheet, place: Place, position: number, rules: Rules): Sheet {
  const shown = rowsOf(sheet, rules)[place.board]?.[place.row];
  if (!shown) return sheet;
  const marks = sheet[place.row]!.marks[place.board]!;
  const isWorkedOut = !marks.wasAsked && !shown.isMissing;
  const { colours, wasAsked } = isWorkedOut ? marks : confirmed(shown, marks);
  const tapped = [...colours]
    .with(position, NEXT_COLOUR[shown.colours[position] as Colour])
    .join('');
  return withMarks(sheet, place, { colours: tapped, wasAsked });
}

/** Makes a row all green, or takes that back. */
export function withSolvedToggled(sheet: Sheet, place: Place, rules: Rules): Sheet {
  const shown = rowsOf(sheet, rules)[place.board]![place.row]!;
  const marks = isWin(shown)
    ? noMarks(shown.guess, true)
    : { colours: 'g'.repeat(shown.guess.length), wasAsked: true };
  return withMarks(sheet, place, marks);
}

/** The player says that a row is right as it is shown. */
export function withConfirmed(sheet: Sheet, place: Place, rules: Rules): Sheet {
  const shown = rowsOf(sheet, rules)[place.board]![place.row]!;
  return withMarks(sheet, place, confirmed(shown, sheet[place.row]!.marks[place.board]!));
}

function confirmed(shown: ShownRow, { colours: before }: Marks): Marks {
  const colours = [...shown.colours].map((colour, position) => {
    // A filled-in yellow that has given way to a green in its row comes back if that green goes.
    const hasGivenWay =
      colour === 'b' &&
      before[position] === ACCEPTED.y &&
      shown.colours.includes('g') &&
      !shown.isMissing;
    return hasGivenWay ? ACCEPTED.y : shown.isFilledIn[position] ? accepted(colour) : colour;
  });
  return { colours: colours.join(''), wasAsked: true };
}

function accepted(colours: string): string {
  return colours.replaceAll('y', ACCEPTED.y).replaceAll('g', ACCEPTED.g);
}

function withMarks(sheet: Sheet, { board, row }: Place, marks: Marks): Sheet {
  return sheet.with(row, { ...sheet[row]!, marks: sheet[row]!.marks.with(board, marks) });
}

function noMarks(guess: string, wasAsked: boolean): Marks {
  return { colours: UNTOUCHED.repeat(guess.length), wasAsked };
}

/** The colours that earlier rows and facts make certain, which saves tapping them again. A copy that is green in `tapped` needs no other tile. */
export function knownColours(
  guess: string,
  earlier: readonly Row[],
  { game, facts }: Omit<Rules, 'words'>,
  tapped = '',
): string {
  const letters = [...guess];
  const { allowed, min } = knowledgeFrom(game, earlier, facts);
  const unplaced = new Map(min);
  const place = (letter: string) => {
    const copies = unplaced.get(letter) ?? 0;
    unplaced.set(letter, copies - 1);
    return copies > 0;
  };
  const hasNoOtherPlace = (letter: string, position: number) =>
    min.has(letter) &&
    !isPossible(game, earlier, [...facts, { colour: 'y', letter, position }]) &&
    isPossible(game, earlier, facts);
  const isGreen = letters.map(
    (letter, position) =>
      allowed[position]!.has(letter) &&
      (allowed[position]!.size === 1 || hasNoOtherPlace(letter, position)) &&
      place(letter),
  );
  letters.forEach(
    (letter, position) => tapped[position] === 'g' && !isGreen[position] && place(letter),
  );
  return letters
    .map((letter, position) => (isGreen[position] ? 'g' : place(letter) ? 'y' : 'b'))
    .join('');
}

/** A tap changes one board, and the others need not be searched again. */
const onlyWords = new LruCache<string | undefined>(500);

function onlyWord(rows: readonly Row[], { game, words }: Rules): string | undefined {
  const pattern = patternFor(game, rows);
  return onlyWords.get(`${game.id} ${pattern.source}`, () => {
    const [word, ...others] = words.filter((each) => pattern.test(each));
    return others.length === 0 ? word : undefined;
  });
}
