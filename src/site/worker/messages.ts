import type { jobs } from './jobs';

export interface Request {
  readonly name: keyof typeof jobs;
  readonly input: unknown;
}

export interface Reply<Result = unknown> {
  readonly result?: Result;
  readonly error?: string;
}
