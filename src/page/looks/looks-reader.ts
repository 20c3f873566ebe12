import type { Game } from '../../game/games';
import { isLetter } from '../../game/letters';
import {
  colouringOf,
  isFull,
  lettersOf,
  type BoardReader,
  type Grid,
  type SettleTime,
  type Tile,
  type View,
} from '../board-reader';
import { centreOf, isAnimating, isShown, descendantsOf } from '../dom';
import { labelledWordField } from '../word-field';
import { backdropOf, type VisibleTile } from './visible-tile';
import { isSameWidth, ancestorDistance, type Stack } from './find-grids';
import { isLoadingPictures } from './rgb';
import { readTiles } from './tile-cache';
import { tileColours } from './tile-colours';

/** What the bot knows from its own typing. */
export interface Typing {
  /** Its words, which tell its board from an example. */
  readonly typed: ReadonlySet<string>;
  /** Where the letters show until they are sent, if that is not on the board. */
  readonly draft?: Element | undefined;
}

/** Finds the boards as a person would: rows of equal tiles, stacked closely. */
export class LooksReader implements BoardReader {
  readonly form = 'looks';
  readonly announcesRefusals = false;

  constructor(
    private readonly game: Game,
    private readonly typing: Typing,
  ) {}

  read(document: Document): View | undefined {
    const { stacks, tiles } = readTiles(document, this.game, this.typing.draft);
    const tilesOf = (stack: Stack) => stack.map((line) => line.map((tile) => tiles.get(tile)!));
    const playable = stacks.filter((stack) => this.couldBeBoard(tilesOf(stack)));
    const boards = pickBoards(playable, this.game) ?? this.boardToCome(document);
    if (!boards) return undefined;
    const isMoving = isLoadingPictures() || isAnimating(boards.flat(2).flatMap(descendantsOf));
    return { reader: this, document, grids: gridsOf(boards.map(tilesOf)), isMoving };
  }

  settleTimeAfterLoad(grids: readonly Grid[]): SettleTime {
    return grids.flat().some(isFull) ? 'long' : 'short';
  }

  /** A tile that has not changed, or that is grey like all the others, may be waiting its turn. */
  settleTimeAfterEnter(tiles: readonly Tile[], colouringsAtEnter: readonly string[]): SettleTime {
    const hasAllTurned = tiles.every((tile, at) => colouringOf(tile) !== colouringsAtEnter[at]);
    return hasAllTurned && tiles.some((tile) => tile.colour !== 'b') ? 'short' : 'long';
  }

  /** A page that takes its guesses in a text field or a draft may draw nothing until the first one. */
  private boardToCome(document: Document): Stack[] | undefined {
    const { draft } = this.typing;
    const hasDraft = draft?.ownerDocument === document && isShown(draft);
    return this.game.boards === 1 && (hasDraft || labelledWordField(document, this.game))
      ? [[]]
      : undefined;
  }

  /** An example in a help box looks like a board, but is short and has no room for another word. */
  private couldBeBoard(rows: readonly (readonly VisibleTile[])[]): boolean {
    const letters = rows.flat().map((tile) => tile.letter);
    const hasRoom = letters.includes('') || rows.length >= this.game.turns;
    const isLettered = letters.every((letter) => letter === '' || isLetter(letter, this.game));
    return isLettered && (hasRoom || this.typing.typed.has(lettersOf(rows[0])));
  }
}

/**
 * Returns the tiles their colours. A grey can look just like an empty tile, so an unpainted letter
 * is grey if its turn has been played: some board shows a colour in that row, or a letter below it.
 */
function gridsOf(boards: VisibleTile[][][]): Grid[] {
  const rows = boards.flat();
  if (rows.length === 0) return boards.map(() => []);
  const backdrop = backdropOf(rows[0]![0]!.element);
  const blank = rows.flat().findLast((tile) => tile.letter === '');
  const colours = tileColours(
    rows,
    blank ?? { letter: '', background: backdrop, marks: [backdrop, backdrop] },
  );
  const coloursByRow = new Map(rows.map((row, at) => [row, colours[at]!]));
  const coloursOf = (row: VisibleTile[]) => coloursByRow.get(row)!;
  const isBright = (row: VisibleTile[] | undefined) =>
    !!row && isFull(row) && coloursOf(row).some(({ colour }) => colour === 'g' || colour === 'y');
  const played = boards.reduce((max, board) => Math.max(max, board.findLastIndex(isBright) + 1), 0);
  const isPlayed = (turn: number) =>
    turn < played || boards.some((board) => lettersOf(board[turn + 1]) !== '');

  return boards.map((board) =>
    board.map((row, turn) => {
      const unpainted = isFull(row) && isPlayed(turn) ? 'b' : undefined;
      return row.map(({ element, letter }, at) => {
        const { rgb, colour = unpainted } = coloursOf(row)[at]!;
        return { element, letter, rgb, colour };
      });
    }),
  );
}

/**
 * The stacks that are a game's boards, in reading order: the largest ones with tiles of one width.
 * Returns undefined if there are fewer.
 */
function pickBoards(stacks: readonly Stack[], { boards, turns }: Game): Stack[] | undefined {
  const largestFirst = stacks
    .map(measure)
    .sort((first, second) => second.width * second.height - first.width * first.height);
  for (const largest of largestFirst) {
    const alike = largestFirst
      .filter(({ width }) => isSameWidth(largest.width, width))
      .map(({ stack }) => stack);
    const rowsOfEach = Math.max(turns, alike.flat().length / boards);
    const boardsIn = (stack: Stack) =>
      alike.length < boards ? Math.round(stack.length / rowsOfEach) : 1;
    const found = alike.flatMap((stack) => cut(stack, boardsIn(stack))).slice(0, boards);
    if (found.length === boards) return inReadingOrder(found);
  }
  return undefined;
}

/** Boards above each other look like one. They part where the markup does, or else into equal parts. */
function cut(stack: Stack, parts: number): Stack[] {
  if (parts <= 1) return [stack];
  const distances = stack
    .slice(1)
    .map(([tile], above) => ancestorDistance(stack[above]![0]!, tile!));
  const nearest = Math.min(...distances);
  const seams = distances.flatMap((distance, above) => (distance > nearest ? [above + 1] : []));
  const height = stack.length / parts;
  const starts =
    seams.length === parts - 1
      ? [0, ...seams]
      : Array.from({ length: parts }, (_, at) => at * height);
  if (!starts.every(Number.isInteger)) return [];
  return starts.map((start, at) => stack.slice(start, starts[at + 1]));
}

function inReadingOrder(stacks: readonly Stack[]): Stack[] {
  const sorted = stacks.map(measure).sort((one, other) => {
    const isLevel = Math.abs(one.y - other.y) <= Math.min(one.height, other.height) / 2;
    return isLevel ? one.x - other.x : one.y - other.y;
  });
  return sorted.map(({ stack }) => stack);
}

/** The width and the centre of a stack's first tile, and the height of all its lines. */
function measure(stack: Stack) {
  const corner = stack[0]![0]!;
  const height = stack.reduce((sum, [tile]) => sum + tile!.offsetHeight, 0);
  return { stack, width: corner.offsetWidth, height, ...centreOf(corner) };
}
