import type { jobs } from './jobs';

/** How long a request that nobody wants any more may go on. A new worker takes about as long. */
const PATIENCE_MILLISECONDS = 120;

export interface Request {
  readonly name: keyof typeof jobs;
  readonly input: unknown;
}

export interface Reply<Result = unknown> {
  readonly result?: Result;
  readonly error?: string;
}

/**
 * A web worker that answers only the latest request. A search cannot be interrupted, so a worker
 * that stays busy with an outdated one is replaced.
 */
export class Runner {
  private worker: Worker | undefined;
  private state: 'starting' | 'idle' | 'busy' | 'outdated' = 'starting';
  private latest: { request: Request; onReply: (reply: Reply) => void } | undefined;
  private replacement: ReturnType<typeof setTimeout> | undefined;

  run(request: Request, onReply: (reply: Reply) => void): void {
    this.latest = { request, onReply };
    if (!this.worker) {
      this.start();
    } else if (this.state === 'idle') {
      this.send();
    } else if (this.state === 'busy') {
      this.state = 'outdated';
      this.replacement = setTimeout(() => this.start(), PATIENCE_MILLISECONDS);
    }
  }

  stop(): void {
    clearTimeout(this.replacement);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): void {
    this.stop();
    this.state = 'starting';
    this.worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (this.state !== 'busy') return this.send();
      this.state = 'idle';
      this.latest?.onReply(data);
    };
    this.worker.onerror = () => {
      this.stop();
      this.latest?.onReply({ error: 'The solver did not load. Check your connection and reload.' });
    };
  }

  private send(): void {
    clearTimeout(this.replacement);
    this.state = 'busy';
    this.worker?.postMessage(this.latest?.request);
  }
}
