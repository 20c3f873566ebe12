import type { Command } from 'commander';
import { affordableStrategy, createAdviser } from '../analysis/adviser';
import { checkClues, isBlank } from '../analysis/clues';
import { loadStrategy } from '../files/load-strategy';
import { today } from '../game/calendar';
import type { Colour, Fact } from '../game/colours';
import type { Game } from '../game/games';
import { parseBoards, parseFacts, parseWords } from '../game/parse';
import { printAdvice, printHints } from './helper/answer-once';
import { examples } from './shared/help';
import { loadHistory } from './shared/load-history';
import { loadWords } from './shared/load-words';
import { noteDoubtfulRows, noteNonBankWords } from './shared/notes';
import {
  checkHardMode,
  countOption,
  dateOption,
  gameOption,
  hardOption,
  historyOption,
  interactiveOption,
  repeatableOption,
  seedOption,
  strategyOption,
  wordOption,
  wordsOption,
} from './shared/options';
import { hasPlayer, note, type OutputOptions } from './shared/output';

interface SuggestOptions extends OutputOptions {
  readonly game: Game;
  readonly green?: readonly Fact[];
  readonly yellow?: readonly Fact[];
  readonly grey?: readonly Fact[];
  readonly hard?: boolean;
  readonly common?: boolean;
  readonly hint?: boolean;
  readonly letters?: number;
  readonly try?: readonly string[];
  readonly strategy: string;
  readonly opener?: string;
  readonly seed?: string;
  readonly history?: string;
  readonly date?: string;
  readonly words?: string;
  readonly interactive?: boolean;
}

export function define(command: Command): void {
  const factOption = (colour: Colour, flags: string, help: string) =>
    repeatableOption(flags, help, (text) => parseFacts(colour, text));
  command
    .description(
      'Show the words that fit your rows, and the best next guesses. ' +
        'With no rows, on a terminal, it asks for them turn by turn.',
    )
    .argument(
      '[row...]',
      'guess:colours, with g or 2 for green, y or 1 for yellow, and b, 0, x, "." or "-" for grey; or pasted squares. A slash goes between boards',
    )
    .addOption(gameOption())
    .option('--common', 'suggest everyday words only')
    .option('--hint', 'give no words, only how many are left')
    .addOption(
      countOption('--letters <count>', 'the same, with so many letters').implies({ hint: true }),
    )
    .addOption(repeatableOption('--try <word>', 'say how good your own idea is', parseWords))
    .addOption(factOption('g', '--green <fact>', 'a green letter and its position, as in b1'))
    .addOption(factOption('y', '--yellow <fact>', 'a yellow letter and its position, as in l3'))
    .addOption(factOption('b', '--grey <letters>', 'letters that the word lacks'))
    .addOption(hardOption())
    .addOption(strategyOption())
    .addOption(wordOption('--opener', "the first guess (default: the strategy's choice)"))
    .addOption(seedOption())
    .addOption(historyOption())
    .addOption(dateOption())
    .addOption(wordsOption())
    .addOption(interactiveOption().conflicts(['try', 'letters']))
    .addHelpText(
      'after',
      examples({
        suggest: 'play along, turn by turn',
        'suggest flock:bggyb clove:gggbb': 'the best third guess',
        'suggest flock:bggyb --hint --try cloth': 'no spoilers, and a verdict on your own idea',
        'suggest --game dordle rainy:ggggg/bbybb spoil:/bbygb': 'two boards, the first solved',
        'suggest crane:00120 --hard --json': 'hard mode, for a script',
        'suggest --green b1 --yellow l3 --grey cres': 'from single facts',
      }),
    )
    .action(suggest);
}

async function suggest(rows: string[], options: SuggestOptions): Promise<void> {
  const { game, green = [], yellow = [], grey = [], hard, common, opener, seed } = options;
  const { date = today() } = options;
  checkHardMode(options);
  const boards = parseBoards(game, rows.join(','));
  const clues = { boards, facts: [...green, ...yellow, ...grey] };
  const lexicon = loadWords(options.words);
  checkClues(game, clues, [...lexicon.classic]);
  const history = game.usesPastAnswers ? loadHistory(options.history, date) : [];
  const wanted = await loadStrategy(options.strategy);
  const strategy = affordableStrategy(wanted, lexicon.words.length);
  if (strategy !== wanted) {
    note(`Note: these are too many words for "${options.strategy}", so "${strategy}" chooses.`);
  }
  const adviser = createAdviser({
    game,
    lexicon,
    history,
    date,
    strategy,
    hard,
    common,
    opener,
    seed,
  });
  noteNonBankWords([...(opener ? [opener] : []), ...(options.try ?? [])], lexicon);

  if (options.interactive || (isBlank(clues) && !options.try && hasPlayer(options))) {
    const { converse } = await import('./helper/converse.js');
    return converse(adviser, options.hint ? 'hint' : 'advice', clues);
  }
  noteDoubtfulRows(adviser.options, boards);
  (options.hint ? printHints : printAdvice)(adviser, clues, options);
}
