import type { Command } from 'commander';
import { createAdviser, FEW_SUGGESTIONS, type Adviser } from '../analysis/adviser';
import { bestGuesses, judgeIdea, type Idea } from '../analysis/best-guesses';
import { checkClues, isBlank, type Clues } from '../analysis/clues';
import { hintsFor, NO_MORE_HINTS } from '../analysis/hints';
import { describeDeadEnds, isDeadEnd, wordsLeft, type WordsLeft } from '../analysis/words-left';
import { loadStrategy } from '../files/load-strategy';
import { today } from '../game/calendar';
import type { Colour, Fact } from '../game/colours';
import type { Game } from '../game/games';
import { joinRows, parseBoards, parseFacts, parseWords } from '../game/parse';
import { fallbackNotes } from '../solver/solver';
import { MAX_SUGGESTIONS } from '../solver/strategies/strategy';
import { adviceLines, clueLines } from './helper/advice-lines';
import { wrapped } from './shared/format';
import { loadHistory, loadWords, noteDoubtfulRows, noteNonBankWords } from './shared/inputs';
import {
  checkHardMode,
  countOption,
  dateOption,
  examples,
  forGameOption,
  gameOption,
  hardOption,
  historyOption,
  interactiveOption,
  openerOption,
  seedOption,
  strategyOption,
  wordsOption,
  type ForGame,
} from './shared/options';
import { hasPlayer, noResult, note, printResult, type OutputOptions } from './shared/output';

interface SuggestOptions extends OutputOptions {
  readonly game: Game;
  readonly green?: ForGame<Fact[]>;
  readonly yellow?: ForGame<Fact[]>;
  readonly grey?: ForGame<Fact[]>;
  readonly hard?: boolean;
  readonly common?: boolean;
  readonly hint?: boolean;
  readonly letters?: number;
  readonly try?: ForGame<string[]>;
  readonly strategy: string;
  readonly opener?: ForGame<string>;
  readonly seed?: string;
  readonly history?: string;
  readonly date?: ForGame<string>;
  readonly words?: string;
  readonly interactive?: boolean;
}

export function define(command: Command): void {
  const factOption = (colour: Colour, flags: string, help: string) =>
    forGameOption(flags, help, (text, game) => parseFacts(colour, text, game), {
      isRepeatable: true,
    });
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
    .addOption(
      forGameOption('--try <word>', 'say how good your own idea is', parseWords, {
        isRepeatable: true,
      }),
    )
    .addOption(factOption('g', '--green <fact>', 'a green letter and its position, as in b1'))
    .addOption(factOption('y', '--yellow <fact>', 'a yellow letter and its position, as in l3'))
    .addOption(factOption('b', '--grey <letters>', 'letters that the word lacks'))
    .addOption(hardOption())
    .addOption(strategyOption())
    .addOption(openerOption())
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
  const { game, green, yellow, grey, hard, common, seed } = options;
  const date = options.date?.(game) ?? today();
  const facts = [green, yellow, grey].flatMap((given) => given?.(game) ?? []);
  const [opener, ideas] = [options.opener?.(game), options.try?.(game)];
  checkHardMode(options);
  const strategy = await loadStrategy(options.strategy);
  const boards = parseBoards(game, joinRows(rows, game).join(','));
  const clues = { boards, facts };
  const lexicon = loadWords(options.words, game);
  checkClues(game, clues, [...lexicon.classic]);
  const history = game.usesPastAnswers ? loadHistory(options.history, date) : [];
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
  fallbackNotes(adviser.options).forEach(note);
  noteNonBankWords([...(opener?.split(',') ?? []), ...(ideas ?? [])], adviser.options);

  if (options.interactive || (isBlank(clues) && !options.try && hasPlayer(options))) {
    const { converse } = await import('./helper/conversation.js');
    const own = options.words ? undefined : { game, lexicon, history, date, hard: hard ?? false };
    return converse(adviser, own, options.hint ? 'hint' : 'advice', clues);
  }
  noteDoubtfulRows(adviser.options, boards);
  (options.hint ? printHints : printAdvice)(adviser, clues, { ...options, ideas });
}

interface Questions extends OutputOptions {
  /** The player's own ideas. */
  readonly ideas: readonly string[] | undefined;
  /** How many letters the hints give. */
  readonly letters?: number;
}

function printAdvice(adviser: Adviser, clues: Clues, questions: Questions): void {
  const left = wordsLeft(adviser, clues);
  const guesses = bestGuesses(adviser, clues, questions.json ? MAX_SUGGESTIONS : FEW_SUGGESTIONS);
  const ideas = questions.ideas?.map((word) => judgeIdea(adviser, clues, word));
  const data = questions.json ? { ...boardData(adviser, left), ...guesses, ideas } : {};
  printResult(questions, data, () => [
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
function printHints(adviser: Adviser, clues: Clues, questions: Questions): void {
  const left = wordsLeft(adviser, clues);
  const { letters = 0 } = questions;
  const all = hintsFor(adviser, clues);
  const hints = all.slice(0, 1 + letters);
  const ideas = questions.ideas?.map((word) => judgeIdea(adviser, clues, word));
  const boards = left.map(({ solved, candidates, likelyCount }) => ({
    solved,
    wordsLeft: candidates.length,
    likely: likelyCount,
  }));
  printResult(questions, { boards, hints, ideas }, () => [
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
