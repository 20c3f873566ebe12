import type { Game } from '../../game/games';
import { centreOf } from '../dom';
import { isSameWidth, kinship, type Stack } from './layout';

/**
 * The stacks that are a game's boards, in reading order: the largest ones with tiles of one width.
 * Nothing if there are not that many.
 */
export function pickBoards(stacks: readonly Stack[], { boards, turns }: Game): Stack[] | undefined {
  const largestFirst = stacks.toSorted((first, second) => areaOf(second) - areaOf(first));
  for (const largest of largestFirst) {
    const alike = largestFirst.filter((each) => isSameWidth(cornerOf(largest), cornerOf(each)));
    const rowsOfEach = Math.max(turns, alike.flat().length / boards);
    const boardsIn = (stack: Stack) =>
      alike.length < boards ? Math.round(stack.length / rowsOfEach) : 1;
    const found = alike.flatMap((stack) => cut(stack, boardsIn(stack))).slice(0, boards);
    if (found.length === boards) return found.sort(inReadingOrder);
  }
  return undefined;
}

/** Boards above each other look like one. They part where the markup does, or else into equal parts. */
function cut(stack: Stack, parts: number): Stack[] {
  if (parts <= 1) return [stack];
  const distances = stack.slice(1).map(([tile], above) => kinship(stack[above]![0]!, tile!));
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

function inReadingOrder(first: Stack, second: Stack): number {
  const [one, other] = [centreOf(cornerOf(first)), centreOf(cornerOf(second))];
  const isLevel = Math.abs(one.y - other.y) <= Math.min(heightOf(first), heightOf(second)) / 2;
  return isLevel ? one.x - other.x : one.y - other.y;
}

function cornerOf(stack: Stack): HTMLElement {
  return stack[0]![0]!;
}

function heightOf(stack: Stack): number {
  return stack.reduce((sum, [tile]) => sum + tile!.offsetHeight, 0);
}

function areaOf(stack: Stack): number {
  return heightOf(stack) * cornerOf(stack).offsetWidth;
}
