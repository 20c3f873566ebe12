// A replay's script: what the bot knew at each moment, and how a drawing follows those moments.
import { narrowing, type Step } from '../../analysis/narrowing';
import { guessesOf, isSolved } from '../../game/boards';
import type { Game } from '../../game/games';
import { isRightToLeft } from '../../game/letters';
import type { DayRecord } from '../day-record';
import type { Look } from '../palette';
import { element } from '../svg';
import { Timeline, TRANSITION, type Change, type State } from './timeline';

/** In milliseconds. */
const PACE = { start: 1100, key: 130, enter: 250, thought: 1500, rest: 4500 };

export interface ReplayOptions extends Look {
  /** The game's words. Without any, nothing is counted. */
  readonly words: readonly string[];
  readonly showsLetters: boolean;
}

/** What the bot knows from some time on: at the start of an attempt, or after a guess. */
export interface Moment {
  readonly at: number;
  readonly attempt: number;
  /** One for each board. */
  readonly steps: readonly Step[];
  readonly solved: readonly boolean[];
  /** The board that is solved next, whose pattern is shown. */
  readonly focus: number;
}

export interface Scene extends ReplayOptions {
  readonly day: DayRecord;
  readonly game: Game;
  readonly moments: readonly Moment[];
  readonly timeline: Timeline;
}

/** Some elements, and the height that they take. */
export interface Block {
  readonly parts: string[];
  readonly height: number;
}

export function sceneOf(day: DayRecord, options: ReplayOptions): Scene {
  const { game } = day;
  const moments = momentsOf(day, options.words);
  const timeline = new Timeline(moments.at(-1)!.at + PACE.rest, PACE.key, game.length - 1);
  return { ...options, day, game, moments, timeline };
}

/** How long it takes to type a row, and how long to turn it. */
export function rowTime(game: Game): number {
  return game.length * PACE.key + PACE.enter;
}

function momentsOf({ game, attempts }: DayRecord, words: readonly string[]): Moment[] {
  // With several boards there are many more turns to sit through.
  const thought = game.boards === 1 ? PACE.thought : PACE.thought / 2;
  let at = -PACE.rest / 2;
  return narrowing(game, words, attempts).flatMap((steps, attempt) => {
    const boards = attempts[attempt]!;
    const shortestFirst = [...boards.keys()].sort((a, b) => boards[a]!.length - boards[b]!.length);
    return Array.from({ length: guessesOf(boards).length + 1 }, (_, turns) => {
      at += turns === 0 ? PACE.rest / 2 : (turns === 1 ? PACE.start : thought) + 2 * rowTime(game);
      return {
        at,
        attempt,
        steps: steps.map((each) => each[turns] ?? each.at(-1)!),
        solved: boards.map((rows) => isSolved(rows.slice(0, turns))),
        focus: shortestFirst.find((each) => boards[each]!.length > turns) ?? shortestFirst.at(-1)!,
      };
    });
  });
}

/** The classes of an element whose state follows from the moment. */
export function following(
  { moments, timeline }: Scene,
  stateAt: (moment: Moment) => State,
): string {
  const states = moments.map(stateAt);
  const changes = states.flatMap((state, index): Change[] => {
    if (index === 0 || state === states[index - 1]) return [];
    // What goes makes room before anything comes.
    return [[moments[index]!.at + (state === 'shown' ? TRANSITION : 0), state]];
  });
  return timeline.classes(states[0]!, changes);
}

/** One group for each drawing that some moments share, which shows only at those. */
export function changing(scene: Scene, draw: (moment: Moment) => string): string[] {
  const drawings = new Map(scene.moments.map((moment) => [moment, draw(moment)]));
  return [...new Set(drawings.values())].filter(Boolean).map((drawing) => {
    const style = following(scene, (each) => (drawings.get(each) === drawing ? 'shown' : 'hidden'));
    return element('g', { class: style }, drawing);
  });
}

/** A position's place from the left. */
export function columnOf(game: Game, position: number): number {
  return isRightToLeft(game) ? game.length - 1 - position : position;
}
