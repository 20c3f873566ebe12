import { tileElements } from '../../page/board';
import { ancestryOf, isAnimating, treeOf } from '../../page/dom';
import { Failure } from '../shared/failure';
import type { GamePage } from './game-page';
import { watch } from './waiting';

const MARGIN = 10;
const LONGEST_CELEBRATION = 5000;

// Rules, and not styles on elements, so that a dialog that opens a moment later is hidden too.
const ONLY_THE_BOARD = `
  [data-fivegreen='around'] > :not([data-fivegreen]),
  :host([data-fivegreen='around']) > :not([data-fivegreen]) {
    visibility: hidden !important; opacity: 0 !important; transition: none !important;
  }
  [data-fivegreen='around'] { filter: none !important; opacity: 1 !important; }
  [data-fivegreen='around']::before, [data-fivegreen='around']::after { opacity: 0 !important; }
  ::backdrop { display: none !important; }`;

const NO_LETTERS = `*, ::before, ::after {
  -webkit-text-fill-color: transparent !important; text-shadow: none !important;
}`;

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Hides all but the board, waits for it to keep still, and gives the part of the window to keep. */
export async function frameBoard(page: GamePage): Promise<Frame> {
  const findTiles = () => {
    const board = page.board();
    return board && tileElements(board);
  };
  const tiles = await watch(findTiles, LONGEST_CELEBRATION);
  if (!tiles) throw new Failure('page-changed', 'the board went away before its picture was taken');
  showOnly(tiles);
  if (!page.plan.spoilers) addStyle(page.document, NO_LETTERS);

  const parts = [...new Set(tiles.flatMap((tile) => [...ancestryOf(tile), ...treeOf(tile)]))];
  await watch(() => !isAnimating(parts), LONGEST_CELEBRATION);
  tiles[Math.floor(tiles.length / 2)]!.scrollIntoView({ block: 'center', behavior: 'instant' });

  const boxes = tiles.map((tile) => tile.getBoundingClientRect());
  const from = (edges: number[]) => Math.max(0, Math.round(Math.min(...edges)) - MARGIN);
  const to = (edges: number[]) => Math.round(Math.max(...edges)) + MARGIN;
  const [x, y] = [from(boxes.map((box) => box.left)), from(boxes.map((box) => box.top))];
  const [right, bottom] = [to(boxes.map((box) => box.right)), to(boxes.map((box) => box.bottom))];
  return { x, y, width: right - x, height: bottom - y };
}

/** Takes every hint at a letter off a page. Even blank keys give letters away by their place. */
export function hideSpoilers(page: GamePage): void {
  const board = page.board();
  if (board) showOnly(tileElements(board));
  addStyle(page.document, NO_LETTERS);
}

/** The page's HTML, open shadow roots included. */
export function htmlOf(document: Document): string {
  const shadowRoots = treeOf(document.documentElement).flatMap((each) => each.shadowRoot ?? []);
  return `<!doctype html>\n${document.documentElement.getHTML({ shadowRoots })}`;
}

function showOnly(tiles: readonly HTMLElement[]): void {
  const around = new Set(tiles.flatMap((tile) => ancestryOf(tile).slice(1)));
  for (const element of around) element.setAttribute('data-fivegreen', 'around');
  for (const tile of tiles) tile.setAttribute('data-fivegreen', 'tile');
  const roots = new Set([...around, ...tiles].map((element) => element.getRootNode()));
  for (const root of roots) addStyle(root as Document | ShadowRoot, ONLY_THE_BOARD);
}

function addStyle(root: Document | ShadowRoot, css: string): void {
  const { CSSStyleSheet } = (root.ownerDocument ?? (root as Document)).defaultView!;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
