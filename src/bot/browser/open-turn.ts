import { guessesOf, isSolved, type Boards } from '../../game/boards';
import { isWord } from '../../game/colours';
import { lettersOf, rowOfTiles, type Tile, type View } from '../../page/board-reader';

/** The turn that is being typed: what a view shows of its row on each unsolved board. */
export class OpenTurn {
  /** From 0. */
  readonly index: number;
  /** The rows as they were when Enter was last pressed on them. */
  private entered = { letters: '', paints: [] as string[] };

  /** `boards` are the rows of the turns before. */
  constructor(readonly boards: Boards) {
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
    return isWord(word) && !typed.has(word) && (isBright || this.letters(view, 1) !== '');
  }

  noteEnter(view: View | undefined): void {
    this.entered = {
      letters: this.letters(view),
      paints: this.tiles(view).map((tile) => tile.paint),
    };
  }

  /** A typed tile can pass for a grey one, so only a change since Enter counts. */
  isRevealing(view: View | undefined): boolean {
    const { letters, paints } = this.entered;
    if (letters === '' || letters !== this.letters(view)) return false;
    return this.tiles(view).some((tile, at) => tile.colour && tile.paint !== paints[at]);
  }

  /** For how many pauses the rows have to stay the same, before their colours can be believed. */
  pausesToSettle(view: View | undefined): number {
    return view?.reader.pausesAfterEnter(this.tiles(view), this.entered.paints) ?? Infinity;
  }

  /** The boards with this turn's rows added. Nothing until all of those have their colours. */
  boardsAfter(view: View | undefined): Boards | undefined {
    if (!view || !this.rows(view).every(rowOfTiles)) return undefined;
    return this.boards.map((rows, board) =>
      isSolved(rows) ? rows : [...rows, rowOfTiles(view.grids[board]![this.index]!)!],
    );
  }

  private rows(view: View | undefined, offset = 0): (readonly Tile[])[] {
    const unsolved = view?.grids.filter((_, board) => !isSolved(this.boards[board]!)) ?? [];
    return unsolved.map((grid) => grid[this.index + offset] ?? []);
  }
}
