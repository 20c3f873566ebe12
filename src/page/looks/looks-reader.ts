import { isWord, type Colour } from '../../game/colours';
import type { Game } from '../../game/games';
import {
  lettersOf,
  PAUSES_WHEN_IN_DOUBT,
  type BoardReader,
  type Grid,
  type Tile,
  type View,
} from '../board-reader';
import { isAnimating, treeOf } from '../dom';
import { backdropOf, faceOf, type Face } from './face';
import { isLoadingPictures } from './picture-colour';
import { stacksIn, type Stack } from './layout';
import { coloursOfPaints } from './paint';
import { pickBoards } from './pick-boards';

/** Finds the boards as a person would: rows of five equal tiles, stacked closely. */
export class LooksReader implements BoardReader {
  readonly form = 'looks';
  readonly announcesRefusals = false;

  /** `typed` are the words that the bot has typed. They tell its board from an example. */
  constructor(
    private readonly game: Game,
    private readonly typed: ReadonlySet<string>,
  ) {}

  read(document: Document): View | undefined {
    const stacks = stacksIn(document.body, this.game.boards);
    const faces = new Map(stacks.flat(2).map((element) => [element, faceOf(element)]));
    const facesOf = (stack: Stack) => stack.map((line) => line.map((tile) => faces.get(tile)!));
    const playable = stacks.filter((stack) => this.couldBeBoard(facesOf(stack)));
    const boards = pickBoards(playable, this.game);
    if (!boards) return undefined;
    const isMoving = isLoadingPictures() || isAnimating(boards.flat(2).flatMap(treeOf));
    return { reader: this, document, grids: gridsOf(boards.map(facesOf)), isMoving };
  }

  pausesAfterLoad(grids: readonly Grid[]): number {
    return grids.flat().map(lettersOf).some(isWord) ? PAUSES_WHEN_IN_DOUBT : 1;
  }

  /** A tile that has not changed, or that is grey like all the others, may be waiting its turn. */
  pausesAfterEnter(tiles: readonly Tile[], paintsAtEnter: readonly string[]): number {
    const hasAllTurned = tiles.every((tile, at) => tile.paint !== paintsAtEnter[at]);
    return hasAllTurned && tiles.some((tile) => tile.colour !== 'b') ? 1 : PAUSES_WHEN_IN_DOUBT;
  }

  /** An example in a help box looks like a board, but is short and has no room for another word. */
  private couldBeBoard(rows: readonly (readonly Face[])[]): boolean {
    const letters = rows.flat().map((face) => face.letter);
    const hasRoom = letters.includes('') || rows.length >= this.game.turns;
    const isLettered = letters.every((letter) => /^[a-z]?$/.test(letter));
    return isLettered && (hasRoom || this.typed.has(wordOf(rows[0])));
  }
}

/**
 * Gives the tiles their colours. A grey can look just like an empty tile, so an unpainted letter
 * is grey if its turn has been played: some board shows a colour in that row, or a letter below it.
 */
function gridsOf(boards: Face[][][]): Grid[] {
  const rows = boards.flat();
  const empty = rows.flat().findLast((face) => face.letter === '');
  const colours = coloursOfPaints(
    rows.map((row) => row.map((face) => face.paint)),
    empty?.paint ?? backdropOf(rows[0]![0]!.element),
  );
  const coloursOf = (row: Face[]): (Colour | undefined)[] => colours[rows.indexOf(row)]!;
  const isBright = (row: Face[] | undefined) =>
    !!row && isWord(wordOf(row)) && coloursOf(row).some((each) => each === 'g' || each === 'y');
  const isPlayed = (turn: number) =>
    boards.some((board) => isBright(board[turn]) || wordOf(board[turn + 1]) !== '');

  return boards.map((board) =>
    board.map((row, turn) => {
      const unpainted = isWord(wordOf(row)) && isPlayed(turn) ? 'b' : undefined;
      return row.map((face, at) => ({
        ...face,
        paint: String(face.paint),
        colour: coloursOf(row)[at] ?? unpainted,
      }));
    }),
  );
}

function wordOf(row: readonly Face[] = []): string {
  return row.map((face) => face.letter).join('');
}
