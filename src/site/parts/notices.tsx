import { usePalette } from './palette';
import { Leaves } from './tiles';

type Sentence = string | false | undefined;

/** Something that is wrong. Shows nothing when there is nothing to say. */
export function Problem({ children }: { children: Sentence }) {
  const inPalette = usePalette();
  return children ? (
    <p class="problem" role="alert">
      {inPalette(children)}
    </p>
  ) : null;
}

/** A quiet remark. Shows nothing when there is nothing to say. */
export function Note({ children }: { children: Sentence }) {
  const inPalette = usePalette();
  return children ? <p class="note">{inPalette(children)}</p> : null;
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
        <span class="note working">
          Thinking <Leaves />
        </span>
      )}
    </span>
  );
}
