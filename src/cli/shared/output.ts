export const EXIT = { done: 0, noResult: 1, badInput: 2 } as const;

/** Every command gets `--json` without asking for it. */
export interface OutputOptions {
  readonly json?: boolean;
}

/** Whether a person is at the terminal, who can be asked for more. */
export function hasPlayer({ json }: OutputOptions): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && !json;
}

/** Prints a command's result: the data with `--json`, and otherwise the lines for people. */
export function printResult(
  options: OutputOptions,
  data: object,
  lines: () => readonly string[],
): void {
  print(options.json ? [JSON.stringify(data)] : lines());
}

const writeResult = process.stdout.write.bind(process.stdout);

/** From now on, whatever else is printed, as by a user's strategy, goes to standard error. */
export function reserveStandardOutput(): void {
  process.stdout.write = (text: string | Uint8Array) => {
    process.stderr.write(text);
    return true;
  };
}

export function print(lines: readonly string[]): void {
  writeResult(lines.map((line) => `${line}\n`).join(''));
}

/** A hint, a warning or an error. It goes to standard error, where it cannot spoil a pipe. */
export function note(sentence: string): void {
  process.stderr.write(`${sentence}\n`);
}

/** Says why there is no result, or only a part of one, and makes the exit code 1. */
export function noResult(sentence: string): void {
  note(sentence);
  process.exitCode = EXIT.noResult;
}

/**
 * Output that cannot be written ends the command with exit 1. A reader that has had enough, as
 * `head` has after ten lines, is no error, and notes that cannot be written stop nothing.
 */
export function handleOutputErrors(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') {
      const cause = error.code === 'ENOSPC' ? 'the disk is full' : error.message;
      noResult(`Cannot write the output: ${cause}; send it somewhere else.`);
    }
    process.exit();
  });
}
