// All that the helper's player has entered, and its history: undo, and the browser's Back.
import { today } from '../../game/calendar';
import type { Fact } from '../../game/colours';
import type { Setup } from './link';
import type { Sheet } from './sheet';

/** What has been entered for one game. */
export interface Entered {
  readonly sheet: Sheet;
  readonly facts: readonly Fact[];
  /** The day on which its first row was entered. */
  readonly began?: string | undefined;
  /** Whether the last turn has been typed, and the player has not yet said that its colours are in. */
  readonly awaitsLastColours?: boolean;
  /** The rows that Back has taken, for Forward to bring back. */
  readonly takenBack?: Sheet;
}

export type Choices = Omit<Setup, 'game' | 'boards' | 'facts'>;

export interface Step {
  readonly gameId: string;
  /** By id. A game keeps its rows while another is shown. */
  readonly games: Readonly<Record<string, Entered>>;
  readonly choices: Choices;
}

export interface Timeline {
  readonly past: readonly Step[];
  readonly now: Step;
  readonly future: readonly Step[];
}

export function startAt(now: Step): Timeline {
  return { past: [], now, future: [] };
}

export function enteredIn({ games, gameId }: Step): Entered {
  return games[gameId] ?? { sheet: [], facts: [] };
}

/** Changes the game that is shown. */
export function withEntered(step: Step, changes: Partial<Entered>): Step {
  const before = enteredIn(step);
  const { sheet, ...rest } = { ...before, ...changes };
  const takenBack =
    changes.takenBack ?? (sheet.length === before.sheet.length ? (before.takenBack ?? []) : []);
  const began = sheet.length > 0 ? (before.began ?? today()) : undefined;
  return { ...step, games: { ...step.games, [step.gameId]: { ...rest, sheet, takenBack, began } } };
}

export function changedTo({ past, now }: Timeline, next: Step): Timeline {
  return { past: [...past, now], now: next, future: [] };
}

export function undone(timeline: Timeline): Timeline {
  const { past, now, future } = timeline;
  return past.length > 0
    ? { past: past.slice(0, -1), now: past.at(-1)!, future: [now, ...future] }
    : timeline;
}

export function redone(timeline: Timeline): Timeline {
  const { past, now, future } = timeline;
  return future.length > 0
    ? { past: [...past, now], now: future[0]!, future: future.slice(1) }
    : timeline;
}

/** Back and Forward take so many rows away or bring them back, and change nothing else. */
export function movedBy(timeline: Timeline, rows: number): Timeline {
  const { sheet, takenBack = [] } = enteredIn(timeline.now);
  const all = [...sheet, ...takenBack];
  const height = Math.min(Math.max(0, sheet.length + rows), all.length);
  // The step is a new one even if no row moves, so that the browser's old address is replaced.
  const now = withEntered(timeline.now, {
    sheet: all.slice(0, height),
    takenBack: all.slice(height),
  });
  return height === sheet.length ? { ...timeline, now } : changedTo(timeline, now);
}

/** The rows of all games together. */
export function rowCount({ games }: Step): number {
  return Object.values(games).reduce((sum, { sheet }) => sum + sheet.length, 0);
}
