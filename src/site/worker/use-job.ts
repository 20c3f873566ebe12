import { useLayoutEffect, useState } from 'preact/hooks';
import type { jobs, Reply, Request } from './jobs';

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

/** How long a request that nobody wants any more may go on. A new worker takes about as long. */
const STALE_JOB_TIMEOUT_MS = 120;

/**
 * The solver's script is fetched once, and every worker starts from the copy in memory. So a page
 * that has loaded needs no connection.
 */
const SolverWorker = import('./worker?worker&inline').then((module) => module.default);

/**
 * A web worker that answers only the latest request. A search cannot be interrupted, so a worker
 * that stays busy with an outdated one is replaced.
 */
class Runner {
  private worker: Worker | undefined;
  private state: 'stopped' | 'starting' | 'idle' | 'busy' | 'outdated' = 'stopped';
  private latest: { request: Request; onReply: (reply: Reply) => void } | undefined;
  private replacement: ReturnType<typeof setTimeout> | undefined;

  run(request: Request, onReply: (reply: Reply) => void): void {
    this.latest = { request, onReply };
    if (this.state === 'stopped') {
      this.start();
    } else if (this.state === 'idle') {
      this.send();
    } else if (this.state === 'busy') {
      this.state = 'outdated';
      this.replacement = setTimeout(() => this.start(), STALE_JOB_TIMEOUT_MS);
    }
  }

  stop(): void {
    clearTimeout(this.replacement);
    this.worker?.terminate();
    this.state = 'stopped';
  }

  private start(): void {
    this.stop();
    this.state = 'starting';
    SolverWorker.then(
      (Worker) => this.state === 'starting' && this.listenTo(new Worker()),
      () => this.fail('The solver did not load. Check your connection and reload.'),
    );
  }

  private listenTo(worker: Worker): void {
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (this.state !== 'busy') return this.send();
      this.state = 'idle';
      this.latest?.onReply(data);
    };
    worker.onerror = () => this.fail('The solver could not run. Try a newer browser.');
  }

  private fail(error: string): void {
    this.stop();
    this.latest?.onReply({ error });
  }

  private send(): void {
    clearTimeout(this.replacement);
    this.state = 'busy';
    this.worker?.postMessage(this.latest?.request);
  }
}
