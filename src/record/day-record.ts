import { guessesOf, isSolved, isWon, type Boards } from '../game/boards';
import { numberOfDay } from '../game/calendar';
import type { Row } from '../game/colours';
import type { Game } from '../game/games';

/** How a day was played, and by whom. */
export interface DayDetails {
  readonly strategy?: string;
  readonly hard?: boolean;
  /** Words that the page would not take. They cost no turn and are never tried again. */
  readonly rejected?: readonly string[];
  /** The `owner/name` of the repository whose workflow played. */
  readonly repository?: string;
  /** That repository's id, which stays the same when it is renamed. */
  readonly repositoryId?: string;
  /** The workflow runs whose guesses are in the record, so that none is counted twice. */
  readonly runs?: readonly string[];
  /** Marks a practice game in a folder that might one day hold live ones. */
  readonly practice?: boolean;
  /** Of a person's own game: its marks, and the bot's game for the same answers. */
  readonly review?: {
    readonly skill: number | null;
    readonly luck: number | null;
    readonly bot: Boards;
    /** How many days' answers were known when it was graded, and a number that changes with any of them. */
    readonly pastAnswers?: number;
    readonly checksum?: number;
    readonly forgetsHistory?: boolean;
  };
}

/** What the bot saw of one game on one day. */
export interface DayRecord extends DayDetails {
  readonly game: Game;
  readonly date: string;
  /** Null in a game whose days have no number. */
  readonly number: number | null;
  readonly outcome: 'won' | 'lost' | 'unfinished';
  /** A retry or a later run starts another attempt, on fresh boards. */
  readonly attempts: readonly Boards[];
}

/** The record of these attempts. Its outcome follows from the rows, so the two cannot disagree. */
export function dayFrom(played: Omit<DayRecord, 'number' | 'outcome'>): DayRecord {
  const { game, date } = played;
  const attempts = played.attempts.filter((boards) => guessesOf(boards).length > 0);
  const isLost = attempts.some((boards) => guessesOf(boards).length >= game.turns);
  const outcome = attempts.some(isWon) ? 'won' : isLost ? 'lost' : 'unfinished';
  return { ...played, number: numberOfDay(game, date), outcome, attempts };
}

/** Each board's answer, once the day is won. */
export function answersOf(day: DayRecord): string[] | undefined {
  return day.attempts.find(isWon)?.map((rows) => rows.at(-1)!.guess);
}

/** Every guess that the bot saw coloured that day, interrupted attempts included. */
export function scoreOf(day: Pick<DayRecord, 'attempts'>): number {
  return day.attempts.reduce((sum, boards) => sum + guessesOf(boards).length, 0);
}

/** Whether the day counts towards a streak. A win that took more than the game's turns is a miss. */
export function isWonInTime(day: DayRecord): boolean {
  return day.outcome === 'won' && scoreOf(day) <= day.game.turns;
}

/** The day as if it had been one long attempt. Each board's rows stop where it was first solved. */
export function joinedBoards({ game, attempts }: Pick<DayRecord, 'game' | 'attempts'>): Boards {
  return Array.from({ length: game.boards }, (_, board) =>
    attempts.reduce<readonly Row[]>(
      (rows, boards) => (isSolved(rows) ? rows : [...rows, ...boards[board]!]),
      [],
    ),
  );
}

/** Whether these boards are the earlier ones, unchanged or played further. */
export function continues(boards: Boards, earlier: Boards): boolean {
  return earlier.every((rows, board) =>
    rows.every(({ guess, colours }, turn) => {
      const row = boards[board]?.[turn];
      return row?.guess === guess && row.colours === colours;
    }),
  );
}

/** A repository on GitHub, as a workflow knows it. */
export interface Repository {
  readonly name: string;
  readonly id?: string | undefined;
}

/** Whether a day came with a fork: its result names another repository's id. */
export function isInherited({ repositoryId }: DayRecord, ownId: string | undefined): boolean {
  return repositoryId !== undefined && ownId !== undefined && repositoryId !== ownId;
}

/**
 * One record from two runs of the same day. A win that came first stands. Otherwise every guess
 * counts, even where both runs played the same words. `base` is what the second run found on record
 * when it began, which it did not play itself. A run that the first record names is not added again.
 */
export function mergeDays(
  first: DayRecord | undefined,
  second: DayRecord,
  base?: DayRecord,
): DayRecord {
  const newRuns = (second.runs ?? []).filter((run) => !base?.runs?.includes(run));
  const isCounted = newRuns.length > 0 && newRuns.every((run) => first?.runs?.includes(run));
  if (first && (first.outcome === 'won' || isCounted)) return first;

  // A checkout that is behind may hold a run that it has since delivered, and then a later one.
  const isStartOfSecond =
    newRuns.some((run) => first?.runs?.includes(run)) &&
    first?.runs?.every((run) => second.runs?.includes(run));
  const start = isStartOfSecond ? first : base;

  const isInBase = (boards: Boards, index: number) => isSame(boards, start?.attempts[index]);
  const isPlayedFurther = (boards: Boards, index: number) => {
    const later = second.attempts[index];
    return later !== undefined && !isSame(later, boards) && continues(later, boards);
  };
  const kept = (first?.attempts ?? []).filter(
    (boards, index) => !(isInBase(boards, index) && isPlayedFurther(boards, index)),
  );
  const added = second.attempts.filter((boards, index) => !isInBase(boards, index));
  const rejected = union(first?.rejected, second.rejected);
  const runs = union(first?.runs, newRuns);
  return dayFrom({
    ...first,
    ...second,
    attempts: [...kept, ...added],
    ...(rejected.length > 0 && { rejected }),
    ...(runs.length > 0 && { runs }),
  });
}

function isSame(one: Boards | undefined, other: Boards | undefined): boolean {
  return one !== undefined && other !== undefined && continues(one, other) && continues(other, one);
}

export function union(one: readonly string[] = [], other: readonly string[] = []): string[] {
  return [...new Set([...one, ...other])];
}
