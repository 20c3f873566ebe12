import { useLayoutEffect, useState } from 'preact/hooks';
import type { jobs } from './jobs';
import type { Reply } from './messages';
import { Runner } from './runner';

type Jobs = typeof jobs;

export interface Job<Name extends keyof Jobs> extends Reply<ReturnType<Jobs[Name]>> {
  /** While this is true, the result is still that of an earlier input. */
  readonly isWorking: boolean;
}

/**
 * Runs one of the solver's jobs whenever its input changes, and not at all without one. Each use
 * has a worker to itself, so a long search holds up neither the page nor any other job.
 * With a `delay`, in milliseconds, a changed input has to stay the same for that long first.
 */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0] | undefined,
  delay = 0,
): Job<Name> {
  const [runner] = useState(() => new Runner());
  const [done, setDone] = useState<{ key: string; reply: Reply }>();
  const key = JSON.stringify(input);

  useLayoutEffect(() => () => runner.stop(), []);
  useLayoutEffect(() => {
    if (!input) return;
    const run = () => runner.run({ name, input }, (reply) => setDone({ key, reply }));
    if (delay === 0 || !done) return run();
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  }, [key]);

  if (!input) return { isWorking: false };
  return { ...done?.reply, isWorking: done?.key !== key } as Job<Name>;
}
