import type { Command } from 'commander';
import { findWords, parseSearchPattern } from '../analysis/find';
import { lexiconOf } from '../files/game-lexicon';
import { grepPipeline } from '../files/grep-pipeline';
import type { Game } from '../game/games';
import { parseLetters } from '../game/parse';
import { loadDictionary } from './shared/inputs';
import { examples, gameOption, lettersOption, wordsOption, type ForGame } from './shared/options';
import { noResult, printResult, type OutputOptions } from './shared/output';

interface FindOptions extends OutputOptions {
  readonly game: Game;
  readonly pattern?: ForGame<string>;
  readonly has?: ForGame<string[]>;
  readonly not?: ForGame<string[]>;
  readonly words?: string;
  readonly explain?: boolean;
}

export function define(command: Command): void {
  const repeatable = { isRepeatable: true };
  command
    .description('List the words that fit a pattern, one a line, in alphabetical order.')
    .addOption(
      lettersOption(
        '--pattern <pattern>',
        'a position for each tile: a letter, "." for any, or a class such as [aeiou], [^lr] or [a-m]',
        parseSearchPattern,
      ),
    )
    .addOption(
      lettersOption(
        '--has <letters>',
        'letters that it has; ee means two',
        parseLetters,
        repeatable,
      ),
    )
    .addOption(lettersOption('--not <letters>', 'letters that it lacks', parseLetters, repeatable))
    .addOption(gameOption())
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
  const { game } = options;
  const query = {
    pattern: options.pattern?.(game),
    has: options.has?.(game).join(''),
    not: options.not?.(game).join(''),
  };
  const dictionary = options.words === undefined ? undefined : loadDictionary(options.words, game);
  const words = findWords(dictionary?.words ?? lexiconOf(game).words, query);
  if (options.explain) {
    const pipeline = grepPipeline(query, dictionary, game);
    return printResult(options, { words, pipeline }, () => [pipeline]);
  }
  printResult(options, { words }, () => words);
  if (words.length === 0) noResult('No word fits.');
}
