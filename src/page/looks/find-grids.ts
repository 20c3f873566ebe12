// Finds stacks of lines of tiles in a page. Sizes are the layout's, and positions are centres,
// because a flip or a pop changes neither.
import type { Game, Writing } from '../../game/games';
import { isLetter, isRightToLeft, letterShown } from '../../game/letters';
import {
  ancestorsOf,
  centreOf,
  childrenOf,
  isShown,
  styleOf,
  descendantsOf,
  visibleText,
} from '../dom';
import { letterKeysIn } from '../screen-keys';

/** In pixels. Eight boards side by side have tiles of about 20. */
const MIN_TILE_WIDTH = 12;
/** Rows still to be played can be flat strips, at most this many times as wide as high. */
const MAX_ASPECT_RATIO = 10;
/** At least one row of a board has tiles that are no flatter than this, or that hold a letter each. */
const MAX_FULL_ASPECT_RATIO = 2.5;
/** Two lines are of one board only if they have an ancestor in common within this many levels. */
const MAX_ANCESTOR_DISTANCE = 5;

/** An element with its size and its centre. Measuring is slow, so each is measured once. */
interface Box {
  readonly element: HTMLElement;
  readonly width: number;
  readonly height: number;
  readonly x: number;
  readonly y: number;
}

/** The letters in a word, and the most boards that may touch side by side. */
type Shape = Writing & Pick<Game, 'boards'>;

/** A word's tiles, from its first letter to its last. */
export type Line = HTMLElement[];
/** Lines that lie directly under each other, from the top. */
export type Stack = Line[];

/** Every stack that a person could see. The on-screen keys and a draft look like tiles, and are left out. */
export function stacksIn(body: HTMLElement, shape: Shape, draft?: Element): Stack[] {
  const leftOut = new Set([
    ...letterKeysIn(body).flatMap(ancestorsOf),
    ...(draft ? descendantsOf(draft) : []),
  ]);
  const lines = descendantsOf(body)
    .flatMap((parent) => linesIn(parent, shape))
    .filter((line) => !line.some(({ element }) => leftOut.has(element)));
  const firsts = lines.map(([first]) => first!.element);
  const distinct = lines.filter((_, at) => firsts.indexOf(firsts[at]!) === at);
  const stacks: Box[][][] = [];
  for (const line of distinct.sort(([one], [other]) => one!.y - other!.y)) {
    const stack = stacks.find((each) => isUnder(each.at(-1)![0]!, line[0]!));
    if (stack) stack.push(line);
    else stacks.push([line]);
  }
  const isFullSize = ([tile]: Box[]) => tile!.width <= MAX_FULL_ASPECT_RATIO * tile!.height;
  const isLettered = (line: Box[]) =>
    line.every(({ element }) => isLetter(letterShown(visibleText(element), shape), shape));
  return stacks
    .filter((stack) => stack.some(isFullSize) || stack.some(isLettered))
    .map((stack) => stack.map((line) => line.map(({ element }) => element)))
    .filter((stack) => !isPutAway(stack[0]![0]!));
}

/** How many levels up two elements first have an ancestor in common. */
export function ancestorDistance(first: Element, second: Element): number {
  const around = ancestorsOf(second);
  return ancestorsOf(first).findIndex((each) => around.includes(each));
}

export function isSameWidth(first: number, second: number): boolean {
  return Math.abs(first - second) <= first / 8;
}

/** The runs of equal boxes, side by side, among an element's children, cut into words. */
function linesIn(parent: Element, shape: Shape): Box[][] {
  const children = boxedChildrenOf(parent);
  if (children.length < shape.length) return [];
  const runs: Box[][] = [];
  for (const box of children.map(measure).filter(isTileShaped)) {
    const run = runs.findLast(([first]) => isBeside(first!, box));
    if (run) run.push(box);
    else runs.push([box]);
  }
  const lines = runs.flatMap((run) => wordsOf(run, shape)).filter((line) => !line.some(isIcon));
  return isRightToLeft(shape) ? lines.map((line) => line.reverse()) : lines;
}

/** Boards in one run either touch, or have one blank box between them. */
function wordsOf(run: Box[], { length, boards }: Shape): Box[][] {
  const step = run.length % length === 0 ? length : length + 1;
  const count = (run.length - length) / step + 1;
  if (!Number.isInteger(count) || count > boards) return [];
  run.sort((first, second) => first.x - second.x);
  return Array.from({ length: count }, (_, at) => run.slice(at * step, at * step + length));
}

/** Children, where one that draws no box of its own stands for the boxes inside it. */
function boxedChildrenOf(parent: Element): HTMLElement[] {
  return childrenOf(parent).flatMap((child) =>
    ['contents', 'inline'].includes(styleOf(child).display) ? boxedChildrenOf(child) : [child],
  );
}

function measure(element: HTMLElement): Box {
  return {
    element,
    width: element.offsetWidth,
    height: element.offsetHeight,
    ...centreOf(element),
  };
}

function isTileShaped({ element, width, height }: Box): boolean {
  const isInProportion = height <= 2 * width && width <= MAX_ASPECT_RATIO * height;
  return width >= MIN_TILE_WIDTH && isInProportion && isShown(element.parentElement ?? element);
}

function isIcon({ element }: Box): boolean {
  return descendantsOf(element).some((part) => part.matches('svg, img, a[href]') && isShown(part));
}

function isBeside(first: Box, second: Box): boolean {
  return (
    isSameWidth(first.width, second.width) &&
    Math.abs(first.height - second.height) <= first.width / 8 &&
    Math.abs(first.y - second.y) < 0.7 * first.height
  );
}

function isUnder(above: Box, below: Box): boolean {
  const touching = (above.height + below.height) / 2;
  const gap = below.y - above.y - touching;
  const isInLine = Math.abs(below.x - above.x) < above.width / 2;
  const isClose = gap > -touching / 2 && gap < 0.7 * Math.max(touching, above.width);
  return (
    isInLine &&
    isClose &&
    isSameWidth(above.width, below.width) &&
    ancestorDistance(above.element, below.element) < MAX_ANCESTOR_DISTANCE
  );
}

/** A spare copy of a board may be pushed off the page, or shut in a box with no size. */
function isPutAway(tile: HTMLElement): boolean {
  const { right, bottom } = tile.getBoundingClientRect();
  const around = ancestorsOf(tile);
  const scrolled = (side: 'scrollLeft' | 'scrollTop') =>
    around.reduce((sum, each) => sum + each[side], 0);
  const isShut = (box: Element) =>
    !box.matches('html, body') &&
    Math.min(box.clientWidth, box.clientHeight) <= 1 &&
    styleOf(box).overflow !== 'visible';
  return (
    right + scrolled('scrollLeft') < 0 || bottom + scrolled('scrollTop') < 0 || around.some(isShut)
  );
}
