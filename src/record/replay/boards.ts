// The boards of a replay, whose letters are typed and whose tiles turn.
import { formatNumber } from '../../common/wording';
import { guessesOf } from '../../game/boards';
import { capitals } from '../../game/letters';
import { element, moved, text } from '../svg';
import { changing, columnOf, rowTime, type Block, type Moment, type Scene } from './scene';
import { TRANSITION, type Change } from './timeline';

export const GAP = 14;
export const TILE_STEP = 31;
/** Below this size a tile has no letter, and its board no count. */
const MIN_LETTERED_STEP = 14;
/** A lone board shows its unused turns too, but no more rows than this for their sake. */
const MAX_EMPTY_ROWS = 8;

export function drawBoards(scene: Scene, width: number): Block {
  const { game, day } = scene;
  const fitting = Math.max(1, Math.floor(width / (game.length * MIN_LETTERED_STEP + GAP)));
  const lines = Math.ceil(game.boards / (game.boards > 12 ? 2 * fitting : fitting));
  const across = Math.ceil(game.boards / lines);
  const gap = game.boards > 12 ? GAP / 2 : GAP;
  const step = Math.min(TILE_STEP, (width - (across - 1) * gap + 2) / across / game.length);
  const turns = Math.max(...day.attempts.map((boards) => guessesOf(boards).length));
  const rows = game.boards === 1 ? Math.max(Math.min(game.turns, MAX_EMPTY_ROWS), turns) : turns;
  const label = game.boards > 1 && step >= MIN_LETTERED_STEP ? 20 : 0;

  const size = { width: game.length * step + gap, height: label + rows * step + gap };
  const indent = Math.max(0, (width + gap - across * size.width) / 2);
  const parts = Array.from({ length: game.boards }, (_, board) =>
    moved(
      indent + (board % across) * size.width,
      Math.floor(board / across) * size.height + label,
      ...(label ? changing(scene, (moment) => boardLabel(moment, board)) : []),
      drawBoard(scene, board, step, rows),
    ),
  );
  return { parts, height: lines * size.height - gap - 3 };
}

function boardLabel({ steps, solved, focus }: Moment, board: number): string {
  const count = steps[board]!.wordsLeft;
  const words = solved[board] ? 'solved' : count === undefined ? '' : formatNumber(count);
  return text(board === focus && !solved[board] ? 'bold' : 'note', 0, -7, words);
}

/** It is drawn with a step of `TILE_STEP`, and scaled to the one that there is room for. */
function drawBoard(scene: Scene, board: number, step: number, rows: number): string {
  const { game, day, moments, timeline } = scene;
  const hasLetters = scene.showsLetters && step >= MIN_LETTERED_STEP;
  const size = TILE_STEP - 3;
  const slots = Array.from({ length: rows * game.length }, (_, index) => {
    const [column, line] = [index % game.length, Math.floor(index / game.length)];
    return `M${column * TILE_STEP + 5} ${line * TILE_STEP + 5}h${size - 10}v${size - 10}h${10 - size}z`;
  });
  const tiles = day.attempts.flatMap((boards, attempt) => {
    const own = moments.filter((moment) => moment.attempt === attempt);
    const next = moments.find((moment) => moment.attempt > attempt);
    return boards[board]!.flatMap(({ guess, colours }, turn) => {
      const flip = own[turn + 1]!.at - rowTime(game);
      const typing: Change[] = [
        [flip - rowTime(game), 'shown'],
        [flip, 'edgeOn'],
      ];
      const turning: Change[] = [[flip + TRANSITION, 'shown']];
      if (next) turning.push([next.at - rowTime(game), 'edgeOn']);
      return [...guess].map((letter, position) => {
        const [x, y] = [columnOf(game, position) * TILE_STEP, turn * TILE_STEP];
        const face =
          element('rect', { x, y, width: size, height: size, rx: 5 }) +
          (hasLetters ? text('', x + size / 2, y + 20, capitals(letter, game)) : '');
        const typed = `typed ${timeline.classes('hidden', typing, position)}`;
        const turned = `${colours[position]} ${timeline.classes('edgeOn', turning, position)}`;
        return (
          (step >= MIN_LETTERED_STEP ? element('g', { class: typed }, face) : '') +
          element('g', { class: turned }, face)
        );
      });
    });
  });
  const transform = `scale(${(step / TILE_STEP).toFixed(3)})`;
  const empty = element('path', { class: 'slots', d: slots.join('') });
  return element('g', { class: 'board', transform }, empty, ...tiles);
}
