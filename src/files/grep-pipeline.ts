// `find --explain`: the shell pipeline that makes the same search.
import path from 'node:path';
import { filtersFor, type WordQuery } from '../analysis/find';
import { WORDLE } from '../game/games';
import { isWord } from '../game/letters';
import { packageRoot } from './package-files';
import type { Dictionary } from './word-list';

const BIN = path.join(packageRoot, 'bin', 'fivegreen.js');
const FIVE_LETTERS = "LC_ALL=C grep -axE '[a-z]{5}'";

/** A stage of a pipeline, and what it does to a text. */
type Stage = readonly [command: string, apply: (text: string) => string];

const FIRST_WORD: Stage = [
  "LC_ALL=C sed -E 's#^[[:blank:]]*([A-Za-z]{5})( *|[/[:cntrl:]].*|[ ,;]+[0-9].*)$#\\1#'",
  (text) => text.replace(/^[ \t]*([A-Za-z]{5})(?: *|[/\t].*|[ ,;]+\d.*)$/gm, '$1'),
];
const EVERY_WORD: Stage = [
  "LC_ALL=C tr -cs 'A-Za-z\\200-\\377' '[\\n*]'",
  (text) => text.replace(/[^A-Za-z\x80-\uffff]+/g, '\n'),
];
const LOWER_CASE: Stage = [
  'LC_ALL=C tr A-Z a-z',
  (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
];
/** The ways to get one word a line, simplest first. */
const CLEANINGS = [[], [FIRST_WORD], [EVERY_WORD]].flatMap((stages) => [
  stages,
  [...stages, LOWER_CASE],
]);

/** A shell pipeline that prints the same words as `find`, from a game file, a dictionary or the bank. `flags` are the filters that only `find` can apply. */
export function grepPipeline(
  query: WordQuery,
  dictionary: Dictionary | undefined,
  game = WORDLE,
  flags: readonly string[] = [],
): string {
  const greps = filtersFor(query).map(
    ({ source, isInverted }) => `grep ${isInverted ? '-v ' : ''}${shellWord(source)}`,
  );
  if (game.source || flags.length > 0) {
    const list = game.source
      ? ['--game', game.source.file]
      : dictionary
        ? ['--words', dictionary.file]
        : [];
    const words = command('node', BIN, 'find', ...list, ...flags);
    return [words, ...greps.map((grep) => `LC_ALL=C.UTF-8 ${grep}`)].join(' | ');
  }
  const source = dictionary ? dictionaryStages(dictionary) : [command('cat', ...bankFiles())];
  return [...source, FIVE_LETTERS, ...greps, 'sort -u'].join(' | ');
}

function bankFiles(): string[] {
  return ['classic.txt', 'others.txt'].map((name) => path.join(packageRoot, 'wordlists', name));
}

/** Only the cleaning that this file needs. Where none gives exactly its words, `find` lists them. */
function dictionaryStages(dictionary: Dictionary): string[] {
  const { saved } = dictionary;
  const encoding = dictionary.encoding.toUpperCase().replace(/-(?=[LB]E)/, '');
  const isUtf16 = encoding.startsWith('UTF-16');
  const file = dictionary.file.replace(/^-/, './-');
  const cleaning = CLEANINGS.find((stages) => givesItsWords(stages, dictionary));
  if (!cleaning) {
    return [command('node', BIN, 'find', '--words', file)];
  }
  return [
    command('cat', file),
    isUtf16 && `iconv -f ${encoding} -t UTF-8`,
    !isUtf16 && saved.startsWith('\uFEFF') && 'tail -c +4',
    saved.includes('\r') && "LC_ALL=C tr '\\r' '\\n'",
    ...cleaning.map(([stage]) => stage),
  ].filter((stage) => stage !== false);
}

function givesItsWords(stages: readonly Stage[], { text, words }: Dictionary): boolean {
  const cleaned = stages.reduce((result, [, apply]) => apply(result), text);
  return (
    [...new Set(cleaned.split('\n').filter((line) => isWord(line, WORDLE)))].sort().join() ===
    words.join()
  );
}

function command(...words: string[]): string {
  return words.map(shellWord).join(' ');
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
