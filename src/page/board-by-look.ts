import { WORD_LENGTH } from '../game/colours';
import { WORDLE } from '../game/games';
import { lettersOf, type Board } from './board';
import { ancestryOf, centreOf, childrenOf, isAnimating, isShown, styleOf, treeOf } from './dom';
import { backdropOf, faceOf } from './face';
import { coloursOfPaints } from './paint';

const SMALLEST_TILE = 20;

type Line = HTMLElement[];

/**
 * Finds the board as a person would: rows of five equal tiles, stacked closely. Examples in a help
 * box look the same, so a stack counts only if it has an empty tile, has room for a whole game, or
 * starts with a word in `typed`. The biggest such stack is the board.
 */
export function readBoardByLook(document: Document, typed: ReadonlySet<string>): Board | undefined {
  const lines = document.body ? treeOf(document.body).flatMap(linesIn) : [];
  return stacksOf(lines)
    .sort((first, second) => areaOf(second) - areaOf(first))
    .map(readStack)
    .find(({ rows }) => {
      const letters = rows.flat().map((tile) => tile.letter);
      const hasRoom = letters.includes('') || rows.length >= WORDLE.turns;
      const isLettered = letters.every((letter) => /^[a-z]?$/.test(letter));
      return isLettered && (hasRoom || typed.has(lettersOf(rows[0])));
    });
}

/** The runs of exactly five equal boxes, side by side, among an element's children. */
function linesIn(parent: Element): Line[] {
  const lines: Line[] = [];
  for (const box of boxesIn(parent).filter(isTileShaped)) {
    const line = lines.find(([first]) => isSameSize(first!, box) && isLevel(first!, box));
    if (line) line.push(box);
    else lines.push([box]);
  }
  return lines
    .filter((line) => line.length === WORD_LENGTH && !line.some(isIcon))
    .map((line) => line.sort((first, second) => centreOf(first).x - centreOf(second).x));
}

/** Children, where one that draws no box of its own stands for the boxes inside it. */
function boxesIn(parent: Element): HTMLElement[] {
  return childrenOf(parent).flatMap((child) =>
    ['contents', 'inline'].includes(styleOf(child).display) ? boxesIn(child) : [child],
  );
}

// Sizes are the layout's, and positions are centres, because a flip or a pop changes neither.
function isTileShaped(box: HTMLElement): boolean {
  const sides = [box.offsetWidth, box.offsetHeight];
  const isSquarish = Math.max(...sides) <= 2 * Math.min(...sides);
  return Math.min(...sides) >= SMALLEST_TILE && isSquarish && isShown(box.parentElement ?? box);
}

function isIcon(box: HTMLElement): boolean {
  return treeOf(box).some((part) => part.matches('svg, img, a[href]') && isShown(part));
}

function isSameSize(first: HTMLElement, second: HTMLElement): boolean {
  const widths = Math.abs(first.offsetWidth - second.offsetWidth);
  return (
    Math.max(widths, Math.abs(first.offsetHeight - second.offsetHeight)) <= first.offsetWidth / 8
  );
}

function isLevel(first: HTMLElement, second: HTMLElement): boolean {
  return Math.abs(centreOf(first).y - centreOf(second).y) < first.offsetHeight * 0.7;
}

/** Groups the lines that lie directly under each other and belong to the same part of the page. */
function stacksOf(lines: Line[]): Line[][] {
  const stacks: Line[][] = [];
  const tops = lines.sort((first, second) => centreOf(first[0]!).y - centreOf(second[0]!).y);
  for (const line of tops) {
    const isFound = stacks.some((stack) => stack.some(([first]) => first === line[0]));
    if (isFound) continue;
    const stack = stacks.find((each) => isUnder(each.at(-1)![0]!, line[0]!));
    if (stack) stack.push(line);
    else stacks.push([line]);
  }
  return stacks;
}

function isUnder(above: HTMLElement, below: HTMLElement): boolean {
  const [from, to] = [centreOf(above), centreOf(below)];
  const step = (to.y - from.y) / above.offsetHeight;
  const isInLine = Math.abs(to.x - from.x) < above.offsetWidth / 2 && step > 0.5 && step < 1.7;
  const kin = ancestryOf(above).slice(0, 5);
  const isRelated = ancestryOf(below)
    .slice(0, 5)
    .some((each, depth) => each === kin[depth]);
  return isInLine && isSameSize(above, below) && isRelated;
}

function areaOf(stack: Line[]): number {
  return stack.length * stack[0]![0]!.offsetWidth * stack[0]![0]!.offsetHeight;
}

function readStack(stack: Line[]): Board {
  const tiles = stack.flat();
  const faces = stack.map((line) => line.map((element) => ({ element, ...faceOf(element) })));
  const blank = faces.flat().findLast((face) => face.letter === '')?.paint ?? backdropOf(tiles[0]!);
  const colours = coloursOfPaints(
    faces.map((line) => line.map((face) => face.paint)),
    blank,
  );
  return {
    rows: faces.map((line, row) =>
      line.map((face, position) => ({
        ...face,
        paint: String(face.paint),
        colour: colours[row]![position],
      })),
    ),
    isMoving: isAnimating(tiles.flatMap(treeOf)),
    isRecognised: false,
  };
}
