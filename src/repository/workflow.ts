// What a step tells the workflow that runs it. Outside a workflow, none of this does anything.
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { markdownText } from '../record/markdown';

export function setOutputs(outputs: Readonly<Record<string, string>>): void {
  const file = process.env.GITHUB_OUTPUT;
  if (!file) return;
  for (const [name, value] of Object.entries(outputs)) {
    const end = randomUUID();
    const entry = /[\r\n]/.test(value) ? `${name}<<${end}\n${value}\n${end}` : `${name}=${value}`;
    appendFileSync(file, `${entry}\n`);
  }
}

/** Adds paragraphs of plain text to the job's summary. */
export function addToSummary(paragraphs: readonly string[]): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, paragraphs.map((text) => `${markdownText(text)}\n\n`).join(''));
}
