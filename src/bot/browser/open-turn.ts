import { guessesOf, isSolved } from '../../game/boards';
import type { ObservedBoards, ObservedRow } from '../../game/palette';
import {
  colouringOf,
  isFull,
  lettersOf,
  rowOfTiles,
  type SettleTime,
  type Tile,
  type View,
} from '../../page/board-reader';

/** The turn that is being typed: what a view shows of its row on each unsolved board. */
export class OpenTurn {
  /** From 0. */
  readonly index: number;
  /** The word that Enter was last pressed on, and the rows as they were then. */
  private entered = { word: '', wasShown: false, colourings: [] as string[] };

  /** `boards` are the rows of the turns before. */
  constructor(readonly boards: ObservedBoards) {
    this.index = guessesOf(boards).length;
  }

  tiles(view: View | undefined): Tile[] {
    return this.rows(view).flat();
  }

  /** What has been typed, or with `offset` the letters of a row above or below. */
  letters(view: View | undefined, offset = 0): string {
    return lettersOf(this.rows(view, offset)[0]);
  }

  /** Whether the boards are at rest, and show the turn before this one. */
  isReady(view: View | undefined): view is View {
    const lastGuess = guessesOf(this.boards).at(-1) ?? '';
    return view !== undefined && !view.isMoving && this.letters(view, -1) === lastGuess;
  }

  /** Whether this turn shows a word that the bot never typed, as when a saved game is restored late. */
  isTaken(view: View | undefined, typed: ReadonlySet<string>): boolean {
    const word = this.letters(view);
    const isBright = this.tiles(view).some(({ colour }) => colour === 'g' || colour === 'y');
    return (
      isFull(this.rows(view)[0]) && !typed.has(word) && (isBright || this.letters(view, 1) !== '')
    );
  }

  noteEnter(view: View | undefined, word: string): void {
    const colourings = this.tiles(view).map(colouringOf);
    this.entered = { word, wasShown: this.letters(view) === word, colourings };
  }

  /** A typed tile can pass for a grey one, so only a change since Enter counts. */
  isRevealing(view: View | undefined): boolean {
    const { word, colourings } = this.entered;
    if (word === '' || word !== this.letters(view)) return false;
    return this.tiles(view).some((tile, at) => tile.colour && colouringOf(tile) !== colourings[at]);
  }

  /** Whether a word that was typed in a text field has since come onto the board. */
  hasMovedToBoard(view: View | undefined): boolean {
    return !this.entered.wasShown && this.letters(view) === this.entered.word;
  }

  /** How long the rows have to stay the same, before their colours can be believed. */
  settleTime(view: View): SettleTime {
    return view.reader.settleTimeAfterEnter(this.tiles(view), this.entered.colourings);
  }

  /** The first unsolved board, from 0, whose row does not spell the word that was entered, or -1. */
  misspeltBoard(view: View): number {
    return view.grids.findIndex(
      (grid, board) =>
        !isSolved(this.boards[board]!) && lettersOf(grid[this.index]) !== this.entered.word,
    );
  }

  /** The boards with this turn's rows added. Returns undefined until all of those have their colours. */
  boardsAfter(view: View | undefined, read = rowOfTiles): ObservedBoards | undefined {
    if (!view || this.misspeltBoard(view) >= 0 || !this.rows(view).every(read)) return undefined;
    return this.boards.map((rows, board) =>
      isSolved(rows) ? rows : [...rows, read(view.grids[board]![this.index]!)!],
    );
  }

  /** Whether the boards have gone, or have been emptied for another game. */
  isGone(view: View | undefined): boolean {
    return !view || (this.index > 0 ? this.letters(view, -1) : this.letters(view)) === '';
  }

  /** The rows of the turns before, as they look now. A row that is no longer shown stays as it was. */
  boardsReadAgain(view: View): ObservedBoards {
    return this.boards.map((rows, board) =>
      rows.map((row, turn) => {
        const now = rowOfTiles(view.grids[board]![turn] ?? []);
        return now?.guess === row.guess ? now : row;
      }),
    );
  }

  private rows(view: View | undefined, offset = 0): (readonly Tile[])[] {
    const unsolved = view?.grids.filter((_, board) => !isSolved(this.boards[board]!)) ?? [];
    return unsolved.map((grid) => grid[this.index + offset] ?? []);
  }
}

/** Reads a row that is known to have been played, so that a tile with no colour is a grey. */
export function playedRow(tiles: readonly Tile[]): ObservedRow | undefined {
  return rowOfTiles(tiles.map((tile) => ({ ...tile, colour: tile.colour ?? 'b' })));
}
