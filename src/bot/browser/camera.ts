import { isWon } from '../../game/boards';
import type { Row } from '../../game/colours';
import { isSameShade, type ObservedBoards } from '../../game/palette';
import { lettersOf, tileElements, type View } from '../../page/board-reader';
import {
  ancestorsOf,
  centreOf,
  framesAround,
  isAnimating,
  styleOf,
  descendantsOf,
} from '../../page/dom';
import { backdropOf } from '../../page/looks/visible-tile';
import { screenKeyboard } from '../../page/screen-keys';
import { failure, type Failure } from '../shared/failure';
import type { GamePage } from './game-page';
import { changeTimer, watch } from './waiting';

const MARGIN = 10;
/** Boards that are so many times as high as wide would shrink past reading. */
const MAX_ASPECT_RATIO = 5;
const WIN_ANIMATION_TIMEOUT = 5000;

// Rules, and not styles on elements, so that a dialog that opens a moment later is hidden too.
// Nothing around the boards may clip them, since they can be larger than the box that scrolls them.
const ONLY_THE_BOARDS = `
  [data-fivegreen='around'] > :not([data-fivegreen]),
  :host([data-fivegreen='around']) > :not([data-fivegreen]) {
    visibility: hidden !important; opacity: 0 !important; transition: none !important;
  }
  [data-fivegreen='around'] {
    filter: none !important; opacity: 1 !important; overflow: visible !important;
  }
  [data-fivegreen='around']::before, [data-fivegreen='around']::after { opacity: 0 !important; }
  ::backdrop { display: none !important; }
  :root[data-fivegreen] {
    overflow: hidden !important; min-height: 100vh; scale: 1; transform-origin: 0 0;
  }`;

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The page, made ready for a picture of its boards. */
export interface Framing {
  /** The part of the window to keep. */
  readonly clip: Area;
  /** Each board's last row, as its tiles show it now. */
  readonly lastRows: Row[];
  /** Puts the page back as it was, and says whether the boards kept their place meanwhile. */
  end(): boolean;
}

/** Waits for the boards to keep still, hides all else, and shrinks them to the window if need be. */
export async function frameBoards(
  page: GamePage,
  boards: ObservedBoards,
): Promise<Framing | Failure> {
  const unchangedFor = changeTimer();
  const isAtRest = (view: View | undefined) => {
    const tiles = view ? tileElements(view) : [];
    const parts = new Set(tiles.flatMap((tile) => [...ancestorsOf(tile), ...descendantsOf(tile)]));
    return (
      unchangedFor(placeOf(tiles)) >= page.visit.timing.settle.short &&
      !isAnimating([...parts]) &&
      view
    );
  };
  const settled = async () =>
    (await watch(() => isAtRest(page.view()), WIN_ANIMATION_TIMEOUT)) ?? page.view();
  let view = page.view() && (await settled());
  const showsWin = view && isWon(lastRowsIn(view, boards).map((row) => [row]));
  const [document] = page.documents();
  if (!showsWin && page.copyOfWin && document) {
    page.copyOfWin.showIn(view?.document ?? document);
    page.copyOfWin = undefined;
    view = await settled();
  }
  const lastRows = view && lastRowsIn(view, boards);
  if (!view || !lastRows?.every(({ guess }) => guess !== ''))
    return failure('page-changed', 'the board went away before its picture was taken');

  const undo: (() => void)[] = [];
  const tiles = tileElements(view);
  rearrangeIfTall(view, undo);
  let clip = showOnly(tiles, MARGIN, undo);
  for (const frame of framesAround(view.document, page.documents()[0]!)) {
    const scale = showOnly([frame], 0, undo).width / frame.offsetWidth;
    const [x, y] = [frame.clientLeft + clip.x, frame.clientTop + clip.y];
    clip = { x: x * scale, y: y * scale, width: clip.width * scale, height: clip.height * scale };
  }
  const place = String(placeOf(tiles));
  return {
    clip,
    lastRows,
    end() {
      const hasKeptStill = String(placeOf(tiles)) === place;
      for (const step of undo.reverse()) step();
      return hasKeptStill;
    },
  };
}

/** Reads the tiles where each board's last row should be. An RGB value means what it has meant in this game. */
function lastRowsIn({ grids }: View, boards: ObservedBoards): Row[] {
  const meanings = boards
    .flat()
    .flatMap(({ rgbs = [], colours }) => rgbs.map((shade, at) => ({ shade, colour: colours[at] })));
  return boards.map((rows, board) => {
    const tiles = grids[board]![rows.length - 1] ?? [];
    const colours = tiles.map(({ rgb, colour = '-' }) => {
      const known = meanings.findLast(({ shade }) => rgb && shade && isSameShade(shade, rgb));
      return known?.colour ?? colour;
    });
    return { guess: lettersOf(tiles), colours: colours.join('') };
  });
}

function placeOf(tiles: readonly Element[]): number[] {
  const corners = [...tiles.slice(0, 1), ...tiles.slice(-1)].map(centreOf);
  return corners.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
}

/** Moves the boards of a long, scrolling page into a square, in the same order. */
function rearrangeIfTall(view: View, undo: (() => void)[]): void {
  const whole = areaAround(tileElements(view), 0);
  if (view.grids.length === 1 || whole.height <= MAX_ASPECT_RATIO * whole.width) return;
  const boards = view.grids.map((grid) => grid.flat().map(({ element }) => element));
  const areas = boards.map((tiles) => areaAround(tiles, MARGIN));
  const width = Math.max(...areas.map((area) => area.width));
  const height = Math.max(...areas.map((area) => area.height));
  const rows = Math.round(Math.sqrt((boards.length * width) / height)) || 1;
  const columns = Math.ceil(boards.length / rows);
  boards.forEach((tiles, at) => {
    const x = whole.x + (at % columns) * width - areas[at]!.x;
    const y = whole.y + Math.floor(at / columns) * height - areas[at]!.y;
    for (const tile of tiles) {
      const moved = tile.animate({ translate: `${x}px ${y}px` }, { fill: 'forwards' });
      undo.push(() => moved.cancel());
    }
  });
}

/** Shows these elements alone, in their window's top left corner, and returns the area that they fill. */
function showOnly(elements: readonly HTMLElement[], margin: number, undo: (() => void)[]): Area {
  const document = elements[0]!.ownerDocument;
  const around = new Set(elements.flatMap((element) => ancestorsOf(element).slice(1)));
  const all = [...around, ...elements];
  for (const each of all)
    each.setAttribute('data-fivegreen', around.has(each) ? 'around' : 'shown');
  undo.push(() => all.forEach((each) => each.removeAttribute('data-fivegreen')));
  for (const root of new Set(all.map((each) => each.getRootNode()))) {
    undo.push(addStyle(root as Document | ShadowRoot, ONLY_THE_BOARDS));
  }
  const window = document.defaultView!;
  window.scrollTo({ left: 0, top: 0, behavior: 'instant' });

  const { x, y, width, height } = areaAround(elements, margin);
  const scale = Math.min(1, window.innerWidth / width, window.innerHeight / height);
  // The root's own zoom multiplies every length in its style.
  const zoom = Number(styleOf(document.documentElement).zoom) || 1;
  const placed = `:root {
    transform: scale(${scale}) translate(${-x / zoom}px, ${-y / zoom}px) !important; transition: none !important;
    background-color: rgb(${backdropOf(elements[0]!.parentElement ?? elements[0]!).join()});
  }`;
  undo.push(addStyle(document, placed));
  return { x: 0, y: 0, width: Math.floor(width * scale), height: Math.floor(height * scale) };
}

function areaAround(elements: readonly Element[], margin: number): Area {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const min = (edge: 'left' | 'top') => Math.round(Math.min(...boxes.map((box) => box[edge])));
  const max = (edge: 'right' | 'bottom') => Math.round(Math.max(...boxes.map((box) => box[edge])));
  const [x, y] = [min('left') - margin, min('top') - margin];
  return { x, y, width: max('right') + margin - x, height: max('bottom') + margin - y };
}

const NO_LETTERS = `*, ::before, ::after {
  -webkit-text-fill-color: transparent !important; text-shadow: none !important;
}`;

const withoutLetters = new WeakSet<Document>();

/** Adds a style sheet in a way that no page's security policy forbids. Returns a way to remove it. */
function addStyle(root: Document | ShadowRoot, css: string): () => void {
  const { CSSStyleSheet } = (root.ownerDocument ?? (root as Document)).defaultView!;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet));
}

/** Makes every letter invisible, and the keyboard too, since blank keys tell letters by their place. */
export function hideLetters(document: Document): void {
  if (!withoutLetters.has(document)) addStyle(document, NO_LETTERS);
  withoutLetters.add(document);
  // Cypress's snapshots leave such a sheet out, but keep the styles of elements.
  document.body.style.setProperty('-webkit-text-fill-color', 'transparent');
  screenKeyboard(document.body)?.element.style.setProperty('filter', 'opacity(0)');
}
