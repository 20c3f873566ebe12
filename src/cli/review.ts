import type { Command } from 'commander';
import { createAdviser, type Adviser } from '../analysis/adviser';
import { checkClues } from '../analysis/clues';
import { review, type Review } from '../analysis/review';
import { InputError } from '../common/errors';
import { lexiconOf } from '../files/game-lexicon';
import { loadStrategy } from '../files/load-strategy';
import { guessesOf, isWon, type Boards } from '../game/boards';
import { numberOfDay, today } from '../game/calendar';
import type { Game } from '../game/games';
import { parseBoards, parseWords } from '../game/parse';
import { checkPlayable, replay } from '../game/replay';
import { shareText, squares } from '../game/share';
import { converse } from './helper/conversation';
import { summaryLines, turnLines } from './helper/review-lines';
import { loadHistory, noteNonBankWords } from './shared/inputs';
import {
  answersOption,
  checkHardMode,
  dateOption,
  examples,
  gameOption,
  hardOption,
  historyOption,
  interactiveOption,
  ownWordsOption,
  strategyOption,
  type ForGame,
} from './shared/options';
import { hasPlayer, note, print, printResult, type OutputOptions } from './shared/output';

interface ReviewOptions extends OutputOptions {
  readonly game: Game;
  readonly words?: Game;
  readonly answer?: ForGame<string[]>;
  readonly hard?: boolean;
  readonly strategy: string;
  readonly history?: string;
  readonly date?: string;
  readonly interactive?: boolean;
}

export function define(command: Command): void {
  const answerHelp = 'the answer (default: the last guess), or one for each board, with commas';
  command
    .description(
      'Grade a game for skill and luck, and show what was better. ' +
        'With no guesses, on a terminal, it asks for them turn by turn.',
    )
    .argument('[guess...]', 'the guesses in order: words, or rows as "suggest" takes them')
    .addOption(gameOption())
    .addOption(ownWordsOption())
    .addOption(answersOption(answerHelp))
    .addOption(hardOption())
    .addOption(strategyOption("what plays the bot's game"))
    .addOption(historyOption())
    .addOption(dateOption())
    .addOption(interactiveOption().conflicts('answer'))
    .addHelpText(
      'after',
      examples({
        'review crane flock cloth': "today's win in three",
        'review crane:gbbbb flock:bggyb': 'a game that is not finished',
        'review slate fight might night right tight --answer wight': 'a loss',
        'review crane cloth --hard --date 2025-03-14': 'an earlier game, in hard mode',
        'review --game dordle slate rainy movie --answer rainy,movie': 'two boards',
      }),
    )
    .action(reviewGame);
}

async function reviewGame(args: string[], options: ReviewOptions): Promise<void> {
  const { words: game = options.game, hard = false, date = today() } = options;
  const answers = options.answer?.(game);
  checkHardMode(options);
  const isTurnByTurn = options.interactive || (args.length === 0 && hasPlayer(options));
  if (args.length === 0 && !isTurnByTurn) {
    throw new InputError(
      'There is nothing to review; give the guesses, as in "crane flock cloth".',
    );
  }
  const boards = boardsFrom(args, game, answers);
  const lexicon = lexiconOf(game);
  checkClues(game, { boards }, [...lexicon.classic]);
  checkPlayable(game, boards, { hard, answers });
  const history = game.usesPastAnswers ? loadHistory(options.history, date) : [];
  const strategy = await loadStrategy(options.strategy);
  const adviser = createAdviser({ game, lexicon, history, date, hard, strategy });
  if (isTurnByTurn) return converse(adviser, 'review', { boards });

  noteNonBankWords([...guessesOf(boards), ...(answers ?? [])], adviser.options);
  const result = review(adviser, boards, {
    answers,
    onTurn: options.json ? undefined : (turn, index) => print(turnLines(game, turn, index)),
  });
  const share = shareOf(result, date, hard);
  printResult(options, dataOf(result, share), () => [...summaryLines(result), '', share]);
  if (!options.date) noteEarlierUse(adviser, result);
}

function boardsFrom(args: readonly string[], game: Game, answer: string[] | undefined): Boards {
  const rows = args.filter((text) => /\S[\s:=]+\S/.test(text));
  if (rows.length === args.length) return parseBoards(game, args.join(','));
  if (rows.length > 0) {
    throw new InputError(
      'Some guesses have colours and some do not; give them for all or for none.',
    );
  }
  const guesses = args.flatMap((text) => parseWords(text, game));
  if (answer || game.boards === 1) return replay(game, guesses, answer ?? guesses.slice(-1));
  throw new InputError(
    `Words alone do not tell the ${game.boards} boards apart; add --answer with the answers, or give rows with colours.`,
  );
}

/** An unfinished game has no score yet, so it gets only its squares. */
function shareOf({ game, boards, outcome }: Review, date: string, hard: boolean): string {
  const number = numberOfDay(game, date);
  if (outcome !== 'unfinished') return shareText({ game, boards, number, hard });
  return boards
    .map((rows) => rows.map(({ colours }) => squares(colours, game)).join('\n'))
    .join('\n\n');
}

function dataOf(result: Review, share: string): object {
  const { game, outcome, answers, turns, botBoards, skill, luck } = result;
  const answer = game.boards === 1 ? answers[0] : undefined;
  const bot = botBoards && { guesses: guessesOf(botBoards), won: isWon(botBoards) };
  return { game: game.id, outcome, answer, answers, turns, bot, skill, luck, share };
}

/** Graded as today's puzzle, an old game's answer would pass for an unlikely repeat. */
function noteEarlierUse(adviser: Adviser, { answers }: Review): void {
  const { lastUsed } = adviser.pastUseOf(answers[0] ?? '');
  if (!lastUsed) return;
  note(`If this is the puzzle of ${lastUsed}, add --date ${lastUsed} for fair marks.`);
}
