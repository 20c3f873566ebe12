import {
  isFull,
  rowOfTiles,
  type BoardReader,
  type Grid,
  type SettleTime,
  type Tile,
  type View,
} from './board-reader';
import type { Site } from './sites/site';

/** Reads the boards by a site's markup. It finds nothing if any part of that is not as expected. */
export class MarkupReader implements BoardReader {
  readonly form = 'markup';
  readonly announcesRefusals: boolean;

  constructor(private readonly site: Site) {
    this.announcesRefusals = site.messages !== undefined;
  }

  read(document: Document): View | undefined {
    const { game, board, row, tile, stateOf, turningTile } = this.site;
    const within = (parent: ParentNode, selector: string) => [
      ...parent.querySelectorAll<HTMLElement>(selector),
    ];
    const elements = within(document, board).map((each) =>
      within(each, row).map((line) => within(line, tile)),
    );
    const isAsExpected =
      elements.length === game.boards &&
      elements.every((rows) => rows.length === game.turns) &&
      elements.flat().every((tiles) => tiles.length === game.length && tiles.every(stateOf));
    if (!isAsExpected) return undefined;

    const grids = elements.map((rows) => rows.map((tiles) => tiles.map(this.readTile)));
    const isMoving = !!turningTile && elements.flat(2).some((each) => each.matches(turningTile));
    return { reader: this, document, grids, isMoving };
  }

  settleTimeAfterLoad(grids: readonly Grid[]): SettleTime {
    const isUncoloured = (tiles: readonly Tile[]) => isFull(tiles) && !rowOfTiles(tiles);
    return grids.flat().some(isUncoloured) ? 'long' : 'none';
  }

  /** The markup gives a tile its colour once and for all. */
  settleTimeAfterEnter(): SettleTime {
    return 'none';
  }

  private readonly readTile = (element: HTMLElement): Tile => {
    const state = this.site.stateOf(element);
    const colour = state === 'uncoloured' ? undefined : state;
    const face = this.site.letter ? element.querySelector(this.site.letter) : element;
    const letter = face?.textContent.trim().toLowerCase() ?? '';
    return { element, letter, colour };
  };
}
