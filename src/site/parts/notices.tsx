import type { ComponentChildren } from 'preact';
import { Leaves } from './tiles';

/** Something that is wrong. Shows nothing when there is nothing to say. */
export function Problem({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

export function DamagedLink({ problem }: { problem: string | undefined }) {
  return (
    <Problem>{problem && `This link is damaged, so part of it is left out. ${problem}`}</Problem>
  );
}

/** The sign that the solver is at work. */
export function Working({ isWorking }: { isWorking: boolean }) {
  return (
    <span role="status">
      {isWorking && (
        <span class="working">
          Thinking <Leaves />
        </span>
      )}
    </span>
  );
}
