import { existsSync } from 'node:fs';
import { InputError } from '../common/errors';
import { namingFile } from '../files/file-error';
import { readText } from '../files/read-text';
import type { PastAnswer, UsedWord } from '../solver/prior';
import { isDated } from './answers-csv';
import { parseAnswers } from './parse-answers';
import type { DateOrder } from './written-dates';

/** A century of answers is 0.6 MB. */
export const MOST_MEGABYTES = 2;

/** Every distinct answer in a file: those without a date, and then the rest, oldest first. */
export function readAnswers(file: string, order?: DateOrder): UsedWord[] {
  const text = readText(file, MOST_MEGABYTES);
  const answers = namingFile(file, () => parseAnswers(text, order));
  const distinct = new Map(answers.map((each) => [`${each.date ?? ' '}${each.word}`, each]));
  return [...distinct.keys()].sort().map((key) => distinct.get(key)!);
}

/** A file's dated answers. A missing file has none; a damaged one throws an `InputError`. */
export function readPastAnswers(file: string): PastAnswer[] {
  return existsSync(file) ? readAnswers(file).filter(isDated) : [];
}

/** The same for a file that somebody named. It has to exist, and to date every word. */
export function readHistoryFile(file: string): PastAnswer[] {
  const answers = readAnswers(file);
  if (answers.every(isDated)) return answers;
  throw new InputError(`${file} has words with no date; date them, or read it with findHistory.`);
}

/** Each day's distinct words, oldest day first. */
export function wordsByDate(answers: readonly PastAnswer[]): Map<string, string[]> {
  const words = new Map<string, Set<string>>();
  for (const { date, word } of answers) words.set(date, (words.get(date) ?? new Set()).add(word));
  return new Map([...words.keys()].sort().map((date) => [date, [...words.get(date)!]]));
}
