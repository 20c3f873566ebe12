import { Option, type Command } from 'commander';
import { readDictionary } from '../files/dictionary';
import { loadLexicon } from '../files/wordlists';
import type { Colour } from '../game/colours';
import { parseRows } from '../game/parse';
import { adviceFor, affordableStrategy, checkHints } from '../analysis/advice';
import { parseFacts } from '../solver/facts';
import type { Lexicon } from '../solver/lexicon';
import type { Fact } from '../solver/pattern';
import { createSolver } from '../solver/solver';
import type { StrategyName } from '../solver/strategies/names';
import { adviceLines, NOTHING_FITS } from './helper/advice-lines';
import { converse } from './helper/conversation';
import { examples } from './shared/help';
import { loadHistory } from './shared/load-history';
import { noteStrangers } from './shared/notes';
import {
  dateOption,
  hardOption,
  historyOption,
  repeatableOption,
  seedOption,
  strategyOption,
  wordOption,
  wordsOption,
} from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';

interface SuggestOptions extends OutputOptions {
  readonly green?: readonly Fact[];
  readonly yellow?: readonly Fact[];
  readonly grey?: readonly Fact[];
  readonly hard?: boolean;
  readonly strategy: StrategyName;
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
      'guess:colours, with g or 2 for green, y or 1 for yellow, and b, 0, x, "." or "-" for grey; or pasted squares',
    )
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
    .addOption(new Option('-i, --interactive', 'ask for more rows after these').conflicts('json'))
    .addHelpText(
      'after',
      examples({
        suggest: 'play along, turn by turn',
        'suggest flock:bggyb clove:gggbb': 'the best third guess',
        'suggest crane:00120 --hard --json': 'hard mode, for a script',
        'suggest --green b1 --yellow l3 --grey cres': 'from single facts',
      }),
    )
    .action(suggest);
}

async function suggest(rowTexts: string[], options: SuggestOptions): Promise<void> {
  const { green = [], yellow = [], grey = [], hard, opener, seed, date } = options;
  const hints = { rows: rowTexts.flatMap(parseRows), facts: [...green, ...yellow, ...grey] };
  checkHints(hints);
  const lexicon = lexiconOf(options.words);
  const history = loadHistory(options.history);
  const strategy = affordableStrategy(options.strategy, lexicon.words.length);
  if (strategy !== options.strategy) {
    note(`Note: these are too many words for "${options.strategy}", so "${strategy}" chooses.`);
  }
  const solver = createSolver({ lexicon, history, date, strategy, hard, opener, seed });
  noteStrangers([...hints.rows.map((row) => row.guess), ...(opener ? [opener] : [])], lexicon);

  const isBlank = hints.rows.length + hints.facts.length === 0;
  const hasPlayer = process.stdin.isTTY && process.stdout.isTTY && !options.json;
  if (options.interactive || (isBlank && hasPlayer)) return converse(solver, lexicon, hints);

  const advice = adviceFor(solver, hints);
  printResult(options, advice, () => adviceLines(hints, advice));
  if (advice.candidates.length === 0) noResult(NOTHING_FITS);
}

function lexiconOf(dictionary: string | undefined): Lexicon {
  const bank = loadLexicon();
  return dictionary === undefined ? bank : { ...bank, words: readDictionary(dictionary).words };
}
