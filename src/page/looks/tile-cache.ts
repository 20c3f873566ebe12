// Reading thousands of tiles takes seconds, and the bot looks after every key.
import type { Game } from '../../game/games';
import { ancestorsOf, ANY_CHANGE, descendantsOf, runningAnimationTargets } from '../dom';
import { stacksIn, type Stack } from './find-grids';
import { isLoadingPictures } from './rgb';
import { visibleTileOf, type VisibleTile } from './visible-tile';

/** A page with fewer tiles is read afresh each time. Octordle has 520. */
const MIN_TILES = 600;

const caches = new WeakMap<Document, TileCache>();

/** A page's stacks, and what each of their tiles shows. */
export interface Reading {
  readonly stacks: readonly Stack[];
  readonly tiles: ReadonlyMap<Element, VisibleTile>;
}

export function readTiles(document: Document, game: Game, draft?: Element): Reading {
  const cache = caches.get(document);
  if (cache?.game === game) return cache.read();
  const reading = readMissing(stacksIn(document.body, game, draft), new Map(), game);
  // No observer is told of a change in a shadow root, or of a field's value.
  const isObservable = () =>
    descendantsOf(document.body).every(({ shadowRoot }) => !shadowRoot) &&
    reading.stacks.flat(2).every((tile) => !tile.matches(':read-write, :has(:read-write)'));
  if (reading.tiles.size >= MIN_TILES && !draft && !isLoadingPictures() && isObservable())
    caches.set(document, new TileCache(document, game, reading));
  return reading;
}

function readMissing(stacks: readonly Stack[], known: Reading['tiles'], game: Game): Reading {
  const read = (tile: HTMLElement) => [tile, known.get(tile) ?? visibleTileOf(tile, game)] as const;
  return { stacks, tiles: new Map(stacks.flat(2).map(read)) };
}

/** Keeps each tile until it, or something in or around it, changes or moves. */
class TileCache {
  private readonly observer = new MutationObserver((records) => this.note(records));
  private changed = new Set<Element>();

  constructor(
    private readonly document: Document,
    readonly game: Game,
    private last: Reading,
  ) {
    this.observer.observe(document.documentElement, ANY_CHANGE);
    this.changed = new Set(runningAnimationTargets(document));
  }

  read(): Reading {
    this.note(this.observer.takeRecords());
    const moving = runningAnimationTargets(this.document);
    const kept = new Map(this.last.tiles);
    let hasLayoutChanged = false;
    for (const element of new Set([...this.changed, ...moving])) {
      const tile = ancestorsOf(element).find((each) => this.last.tiles.has(each));
      const stale = tile ? [tile] : descendantsOf(element).filter((each) => kept.has(each));
      for (const each of stale) kept.delete(each);
      hasLayoutChanged ||= !tile && stale.length > 0;
    }
    const stacks = hasLayoutChanged ? stacksIn(this.document.body, this.game) : this.last.stacks;
    this.last = readMissing(stacks, kept, this.game);
    // What is moving now is read again once it has stopped.
    this.changed = new Set(moving);
    if (this.last.tiles.size < MIN_TILES || isLoadingPictures()) {
      this.observer.disconnect();
      caches.delete(this.document);
    }
    return this.last;
  }

  private note(records: readonly MutationRecord[]): void {
    for (const { target } of records) {
      const element = target.nodeType === target.ELEMENT_NODE ? target : target.parentElement;
      if (element) this.changed.add(element as Element);
    }
  }
}
