import type { Session } from './session';

const TASK_NAMES = [
  'beginAttempt',
  'openBoard',
  'nextMove',
  'hear',
  'finish',
  'suffer',
  'keepEvidence',
] as const satisfies (keyof Session)[];

export type TaskName = (typeof TASK_NAMES)[number];

/** A session's methods as Cypress tasks, which must answer `null` when they have nothing to say. */
export function tasksOf(session: () => Session): Record<string, (argument: unknown) => unknown> {
  const task = (name: TaskName) => async (argument: unknown) =>
    (await session()[name](argument as never)) ?? null;
  return Object.fromEntries(TASK_NAMES.map((name) => [name, task(name)]));
}
