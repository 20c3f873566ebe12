import type { Command } from 'commander';
import { findWords, parseSearchPattern } from '../analysis/find';
import { grepPipeline } from '../files/grep-pipeline';
import { loadLexicon } from '../files/package-files';
import { readDictionary } from '../files/word-list';
import { parseLetters } from '../game/parse';
import { examples, parsedOption, repeatableOption, wordsOption } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';

interface FindOptions extends OutputOptions {
  readonly pattern?: string;
  readonly has?: readonly string[];
  readonly not?: readonly string[];
  readonly words?: string;
  readonly explain?: boolean;
}

export function define(command: Command): void {
  const letters = (text: string) => [...parseLetters(text)];
  command
    .description(
      'List the five-letter words that fit a pattern, one a line, in alphabetical order.',
    )
    .addOption(
      parsedOption(
        '--pattern <pattern>',
        'five positions, each a letter, "." for any, or a class such as [aeiou], [^lr] or [a-m]',
        parseSearchPattern,
      ),
    )
    .addOption(repeatableOption('--has <letters>', 'letters that it has; ee means two', letters))
    .addOption(repeatableOption('--not <letters>', 'letters that it lacks', letters))
    .addOption(wordsOption())
    .option('--explain', 'print the grep pipeline that finds the same words')
    .addHelpText(
      'after',
      examples({
        "find --pattern 'ba[^l]..' --has l --not cresmy": 'BA, then an L that is not third',
        'find --has zz --words /usr/share/dict/words': "two Zs, in the system's dictionary",
        'find --pattern .ight --explain': 'the same search with grep',
      }),
    )
    .action(find);
}

function find(options: FindOptions): void {
  const query = {
    pattern: options.pattern,
    has: options.has?.join(''),
    not: options.not?.join(''),
  };
  const dictionary = options.words === undefined ? undefined : readDictionary(options.words);
  dictionary?.notes.forEach(note);
  const words = findWords((dictionary ?? loadLexicon()).words, query);
  if (options.explain) {
    const pipeline = grepPipeline(query, dictionary);
    return printResult(options, { words, pipeline }, () => [pipeline]);
  }
  printResult(options, { words }, () => words);
  if (words.length === 0) noResult('No word fits.');
}
