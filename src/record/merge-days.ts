import type { Boards } from '../game/boards';
import { continues, dayFrom, type DayRecord } from './day-record';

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
