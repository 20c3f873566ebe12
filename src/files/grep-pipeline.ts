// `find --explain`: the shell pipeline that makes the same search.
import path from 'node:path';
import { filtersFor, type WordQuery } from '../analysis/find';
import { WORDLE } from '../game/games';
import { hasSigns } from '../game/letters';
import { packageRoot } from './package-files';
import type { Dictionary } from './word-list';

const BIN = path.join(packageRoot, 'bin', 'fivegreen.js');
const BANK = ['classic.txt', 'others.txt'].map((name) => path.join(packageRoot, 'wordlists', name));
const FIVE_LETTERS = "LC_ALL=C grep -axE '[a-z]{5}'";

/** A shell pipeline that prints the same words as `find`, from a game file, a dictionary or the bank. `flags` are the filters that only `find` can apply. */
export function grepPipeline(
  query: WordQuery,
  dictionary: Dictionary | undefined,
  game = WORDLE,
  flags: readonly string[] = [],
): string {
  // Only Perl's kind of pattern lets a backslash make any sign plain.
  const grep = hasSigns(game) ? 'grep -P' : 'grep';
  const greps = filtersFor(query).map(
    ({ source, isInverted }) =>
      `${grep} ${isInverted ? '-v ' : ''}${source.startsWith('-') ? '-e ' : ''}${shellWord(source)}`,
  );
  if (game.source || dictionary || flags.length > 0) {
    const list = game.source
      ? ['--game', game.source.file]
      : dictionary
        ? ['--words', dictionary.file.replace(/^-/, './-')]
        : [];
    const words = command('node', BIN, 'find', ...list, ...flags);
    return [words, ...greps.map((stage) => `LC_ALL=C.UTF-8 ${stage}`)].join(' | ');
  }
  return [command('cat', ...BANK), FIVE_LETTERS, ...greps, 'sort -u'].join(' | ');
}

function command(...words: string[]): string {
  return words.map(shellWord).join(' ');
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
