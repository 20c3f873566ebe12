import { createAdviser, FEW_SUGGESTIONS, type Adviser } from '../analysis/adviser';
import { bestGuesses, judgeIdea, type Idea } from '../analysis/best-guesses';
import { checkClues, isBlank, type Clues } from '../analysis/clues';
import { hintsFor, NO_MORE_HINTS } from '../analysis/hints';
import { describeDeadEnds, isDeadEnd, wordsLeft, type WordsLeft } from '../analysis/words-left';
import { loadStrategy } from '../files/load-strategy';
import { today } from '../game/calendar';
import type { Colour, Fact } from '../game/colours';
import { joinRows, parseBoards, parseFacts, parseWords } from '../game/parse';
import { fallbackNotes } from '../solver/solver';
import { MAX_SUGGESTIONS } from '../solver/strategies/strategy';
import { adviceLines, clueLines } from './helper/advice-lines';
import type { Command, SolverFlags } from './shared/command';
import { wrapped } from './shared/format';
import { loadHistory, loadWords, noteDoubtfulRows, noteNonBankWords } from './shared/inputs';
import { countOption, repeatableOption } from './shared/options';
import { hasPlayer, noResult, note, printResult } from './shared/output';

interface SuggestOptions extends SolverFlags {
  readonly green?: Fact[];
  readonly yellow?: Fact[];
  readonly grey?: Fact[];
  readonly common?: boolean;
  readonly hint?: boolean;
  /** How many letters the hints give. */
  readonly letters?: number;
  /** The player's own ideas. */
  readonly try?: string[];
  readonly opener?: string;
  readonly seed?: string;
  readonly words?: string;
  readonly interactive?: boolean;
}

export function define(command: Command): void {
  const factOption = (colour: Colour, flags: string, help: string) =>
    repeatableOption(flags, help, (text, game) => parseFacts(colour, text, game));
  command
    .description(
      'Show the words that fit your rows, and the best next guesses. ' +
        'With no rows, on a terminal, it asks for them turn by turn.',
    )
    .argument(
      '[row...]',
      'guess:colours, with g or 2 for green, y or 1 for yellow, and b, 0, x, "." or "-" for grey; or pasted squares. A slash goes between boards',
    )
    .gameOption()
    .option('--common', 'suggest everyday words only')
    .option('--hint', 'give no words, only how many are left')
    .addOption(
      countOption('--letters <count>', 'the same, with so many letters').implies({ hint: true }),
    )
    .addOption(repeatableOption('--try <word>', 'say how good your own idea is', parseWords))
    .addOption(factOption('g', '--green <fact>', 'a green letter and its position, as in b1'))
    .addOption(factOption('y', '--yellow <fact>', 'a yellow letter and its position, as in l3'))
    .addOption(factOption('b', '--grey <letters>', 'letters that the word lacks'))
    .hardOption()
    .strategyOption()
    .openerOption()
    .option('--seed <text>', 'makes the random strategy repeatable')
    .historyOption()
    .dateOption()
    .wordsOption()
    .interactiveOption(['try', 'letters'])
    .examples({
      suggest: 'play along, turn by turn',
      'suggest flock:bggyb clove:gggbb': 'the best third guess',
      'suggest flock:bggyb --hint --try cloth': 'no spoilers, and a verdict on your own idea',
      'suggest --game dordle rainy:ggggg/bbybb spoil:/bbygb': 'two boards, the first solved',
      'suggest crane:00120 --hard --json': 'hard mode, for a script',
      'suggest --green b1 --yellow l3 --grey cres': 'from single facts',
    })
    .action(suggest);
}

async function suggest(rows: string[], options: SuggestOptions): Promise<void> {
  const { game, green = [], yellow = [], grey = [] } = options;
  const { date = today(), hard = false, common, opener, seed } = options;
  const strategy = await loadStrategy(options.strategy);
  const boards = parseBoards(game, joinRows(rows, game).join(','));
  const clues = { boards, facts: [...green, ...yellow, ...grey] };
  const lexicon = loadWords(options.words, game);
  checkClues(game, clues, [...lexicon.classic]);
  const own = { game, lexicon, history: loadHistory(game, options.history, date), date, hard };
  const adviser = createAdviser({ ...own, strategy, common, opener, seed });
  fallbackNotes(adviser.options).forEach(note);
  noteNonBankWords([...(opener?.split(',') ?? []), ...(options.try ?? [])], adviser.options);

  if (options.interactive || (isBlank(clues) && !options.try && hasPlayer(options))) {
    const { converse } = await import('./helper/conversation.js');
    const mode = options.hint ? 'hint' : 'advice';
    return converse(adviser, options.words ? undefined : own, mode, clues);
  }
  noteDoubtfulRows(adviser.options, boards);
  (options.hint ? printHints : printAdvice)(adviser, clues, options);
}

function printAdvice(adviser: Adviser, clues: Clues, options: SuggestOptions): void {
  const left = wordsLeft(adviser, clues);
  const guesses = bestGuesses(adviser, clues, options.json ? MAX_SUGGESTIONS : FEW_SUGGESTIONS);
  const ideas = options.try?.map((word) => judgeIdea(adviser, clues, word));
  const data = options.json ? { ...boardData(adviser, left), ...guesses, ideas } : {};
  printResult(options, data, () => [
    ...adviceLines(adviser, clues, { left, guesses }),
    ...ideaLines(ideas),
  ]);
  const hasWord = guesses.suggestions.some(({ source }) => source === 'dictionary');
  if (left.some(isDeadEnd) && !hasWord)
    noResult(
      `No known word fits; check the colours, or ${adviser.options.game.words ? "the game's list of words" : 'try a larger dictionary with --words'}.`,
    );
}

/** Neither the text nor the JSON holds any word but the player's own. */
function printHints(adviser: Adviser, clues: Clues, options: SuggestOptions): void {
  const left = wordsLeft(adviser, clues);
  const { letters = 0 } = options;
  const all = hintsFor(adviser, clues);
  const hints = all.slice(0, 1 + letters);
  const ideas = options.try?.map((word) => judgeIdea(adviser, clues, word));
  const boards = left.map(({ solved, candidates, likelyCount }) => ({
    solved,
    wordsLeft: candidates.length,
    likely: likelyCount,
  }));
  printResult(options, { boards, hints, ideas }, () => [
    ...clueLines(adviser.options.game, clues),
    ...hints.flatMap((hint) => wrapped(hint)),
    ...(all.length > hints.length ? [`For a letter, add --letters ${letters + 1}.`] : []),
    ...(all.length === hints.length &&
    left.some(({ solved, candidates }) => !solved && candidates.length > 0)
      ? [NO_MORE_HINTS]
      : []),
    ...ideaLines(ideas),
  ]);
  describeDeadEnds(adviser, clues).forEach(noResult);
}

/** A game of one board also has that board's pattern and candidates at the top. */
function boardData(adviser: Adviser, left: readonly WordsLeft[]): object {
  const boards = left.map(({ pattern, solved, candidates, likelyCount }) => ({
    pattern,
    solved,
    likely: likelyCount,
    candidates: candidates.map((candidate) => {
      const use = adviser.pastUseOf(candidate.word);
      return use.isOldAnswer ? { ...candidate, ...use } : candidate;
    }),
  }));
  const { pattern, candidates } = boards[0]!;
  return boards.length === 1 ? { pattern, candidates, boards } : { boards };
}

function ideaLines(ideas: readonly Idea[] = []): string[] {
  return ideas.flatMap(({ sentences }) => ['', ...sentences.flatMap((each) => wrapped(each))]);
}
