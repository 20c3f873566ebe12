import { findWords, parseSearchPattern } from '../analysis/find';
import { InputError } from '../common/errors';
import { lexiconOf } from '../files/game-lexicon';
import { grepPipeline } from '../files/grep-pipeline';
import { today } from '../game/calendar';
import type { Game } from '../game/games';
import { parseLetters } from '../game/parse';
import { isEveryday } from '../solver/lexicon';
import type { Command } from './shared/command';
import { loadDictionary, loadHistory } from './shared/inputs';
import { forGameOption, repeatableOption } from './shared/options';
import { noResult, printResult, type OutputOptions } from './shared/output';

interface FindOptions extends OutputOptions {
  readonly game: Game;
  readonly pattern?: string;
  readonly has?: string[];
  readonly not?: string[];
  readonly words?: string;
  readonly common?: boolean;
  readonly unused?: boolean;
  readonly history?: string;
  readonly explain?: boolean;
}

export function define(command: Command): void {
  command
    .description('List the words that fit a pattern, one a line, in alphabetical order.')
    .addOption(
      forGameOption(
        '--pattern <pattern>',
        'a position for each tile: a letter, ".", "_" or "?" for any, or a class such as [aeiou], [^lr] or [a-m]',
        parseSearchPattern,
      ),
    )
    .addOption(
      repeatableOption('--has <letters>', 'letters that it has; ee means two', parseLetters),
    )
    .addOption(repeatableOption('--not <letters>', 'letters that it lacks', parseLetters))
    .option('--common', 'everyday words only')
    .option('--unused', 'only words that are not known to have been an answer')
    .historyOption()
    .gameOption()
    .wordsOption()
    .option('--explain', 'print the grep pipeline that finds the same words')
    .examples({
      "find --pattern 'ba[^l]..' --has l --not cresmy": 'BA, then an L that is not third',
      'find --has zz --words /usr/share/dict/words': "two Zs, in the system's dictionary",
      'find --pattern .ight --explain': 'the same search with grep',
    })
    .action(find);
}

function find(options: FindOptions): void {
  const { game, common, unused, history } = options;
  const query = {
    pattern: options.pattern,
    has: options.has?.join(''),
    not: options.not?.join(''),
  };
  const dictionary = options.words === undefined ? undefined : loadDictionary(options.words, game);
  const lexicon = lexiconOf(game);
  const used = new Set(unused ? usedWords(game, history) : []);
  const isCommon = (word: string) =>
    game.words ? lexicon.classic.has(word) : isEveryday(lexicon, word);
  const words = findWords((dictionary ?? lexicon).words, query).filter(
    (word) => !used.has(word) && (!common || isCommon(word)),
  );
  if (options.explain) {
    const filters = [
      ...(common ? ['--common'] : []),
      ...(unused ? ['--unused'] : []),
      ...(unused && history ? ['--history', history] : []),
    ];
    const pipeline = grepPipeline(query, dictionary, game, filters);
    return printResult(options, { words, pipeline }, () => [pipeline]);
  }
  printResult(options, { words }, () => words);
  if (words.length === 0) noResult('No word fits.');
}

/** Today's answer is left in, or its absence would give it away. */
function usedWords(game: Game, file: string | undefined): string[] {
  if (!game.usesPastAnswers)
    throw new InputError(`${game.name} has no past answers; leave out --unused.`);
  return loadHistory(game, file, today()).flatMap(({ word, date = '' }) =>
    date < today() ? word : [],
  );
}
