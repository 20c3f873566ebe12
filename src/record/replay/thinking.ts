// What a replay shows of the bot's thinking: the words left, each position's class, and the pattern.
import { formatNumber } from '../../common/wording';
import { alphabetOf, escaped, isRightToLeft } from '../../game/letters';
import { scoreOf } from '../day-record';
import { element, moved, text } from '../svg';
import { changing, columnOf, following, type Block, type Moment, type Scene } from './scene';

export const COUNT_HEIGHT = 42;
/** A letter's place in its class. */
const CELL = { width: 10.6, height: 14.6, padding: 5 };
/** A larger alphabet is drawn as so many dots. */
const MAX_CELLS = 64;
export const PATTERN = { lines: 2, columns: 45, lineHeight: 18 };

export function drawCount(scene: Scene): string[] {
  const { game, day } = scene;
  return changing(scene, ({ steps, solved, focus, attempt }) => {
    const count = steps[focus]!.wordsLeft;
    const line = (figure: string, words: string) =>
      element(
        'text',
        { class: 'count', y: 26 },
        figure,
        element('tspan', { class: 'unit', dx: 7 }, words),
      );
    if (solved.every(Boolean)) return line('Solved', `in ${scoreOf(day)}`);
    if (count === undefined) return '';
    const place = game.boards > 1 ? ` on board ${focus + 1}` : '';
    const again = attempt > 0 && game.boards > 1 ? ', on a retry' : '';
    return line(formatNumber(count), `${count === 1 ? 'word' : 'words'} left${place}${again}`);
  });
}

/** A box for each position, in which the letters fade as they are ruled out. */
export function drawClasses(scene: Scene, width: number): Block {
  const { game } = scene;
  const letters = [...alphabetOf(game)];
  const hasLetters = scene.showsLetters && letters.length <= MAX_CELLS;
  const cells = letters.slice(0, MAX_CELLS);
  const step = (width + 3) / game.length;
  // Letters of other scripts are wider than those of a monospaced font.
  const cellWidth = /[^\0-\u052f]/.test(letters.join('')) ? CELL.height : CELL.width;
  const across = Math.max(1, Math.floor((step - 3) / cellWidth));
  const height = Math.ceil(cells.length / across) * CELL.height + 2 * CELL.padding;
  const pitch = Math.min((step - 5) / across, 1.3 * cellWidth);

  const parts = Array.from({ length: game.length }, (_, position) => {
    const allowedAt = ({ steps, focus }: Moment) => steps[focus]!.allowed[position]!;
    const placeOf = (index: number) => ({
      x:
        (step - 3) / 2 +
        ((index % across) - (across - 1) / 2) * pitch * (isRightToLeft(game) ? -1 : 1),
      y: CELL.padding + Math.floor(index / across) * CELL.height,
    });
    const groups = new Map<string, string>();
    cells.forEach((letter, index) => {
      // Dots go out from the end, so that they tell how many letters are left, and not which.
      const isLeft = (allowed: ReadonlySet<string>) =>
        hasLetters ? allowed.has(letter) : index < (allowed.size * cells.length) / letters.length;
      const style = following(scene, (moment) => (isLeft(allowedAt(moment)) ? 'shown' : 'faded'));
      const { x, y } = placeOf(index);
      groups.set(style, (groups.get(style) ?? '') + text('', x, y + 11, hasLetters ? letter : '•'));
    });
    const found = changing(scene, (moment) => {
      const [letter, other] = allowedAt(moment);
      if (!letter || other) return '';
      const { x, y } = placeOf(hasLetters ? letters.indexOf(letter) : 0);
      const box = element('rect', { x: x - 8, y: y - 1.5, width: 16, height: 17.5, rx: 4 });
      return element('g', { class: 'g bold' }, box, hasLetters ? text('', x, y + 11, letter) : '');
    });
    return moved(
      columnOf(game, position) * step,
      0,
      element('rect', { class: 'class', width: step - 3, height, rx: 5 }),
      ...[...groups].map(([style, glyphs]) => element('g', { class: style }, glyphs)),
      ...found,
    );
  });
  return { parts: [element('g', { class: 'code middle' }, ...parts)], height };
}

/** The regular expression itself. At the end, the way that the count has come takes its second line. */
export function drawPattern(scene: Scene): string[] {
  const { game, moments, showsLetters } = scene;
  const counts = moments
    .filter(({ attempt, solved }) => attempt === moments.at(-1)!.attempt && !solved[0])
    .flatMap(({ steps }) => steps[0]!.wordsLeft ?? []);
  const trail = game.boards === 1 ? counts.map(formatNumber).join(' → ') : '';
  return changing(scene, ({ steps, focus, solved }) => {
    const { pattern, allowed } = steps[focus]!;
    const isWon = solved.every(Boolean);
    const source = isWon
      ? `^${escaped(allowed.flatMap((letters) => [...letters]).join(''))}$`
      : pattern.source;
    const lines = [
      ...(showsLetters ? wrapped(`/${source}/`) : []),
      ...(isWon && trail ? wrapped(trail) : []),
    ];
    return lines
      .slice(0, PATTERN.lines)
      .map((line, index) => text('code pattern', 0, index * PATTERN.lineHeight, line))
      .join('');
  });
}

/** Lines that break between a pattern's classes, and end in an ellipsis if there is no room for more. */
function wrapped(source: string): string[] {
  const { lines: max, columns } = PATTERN;
  const lines = [''];
  for (const part of source.match(/\[[^\]]{0,40}\]|\([^)]{0,40}\)|./g)!) {
    if (lines.at(-1)!.length + part.length > columns - 1) lines.push('');
    lines[lines.length - 1] += part;
  }
  return lines.map((line, index) => (index === max - 1 && lines.length > max ? `${line}…` : line));
}
