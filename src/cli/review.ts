import { createAdviser, type Adviser } from '../analysis/adviser';
import { checkClues } from '../analysis/clues';
import { review, type Review } from '../analysis/review';
import { InputError } from '../common/errors';
import { lexiconOf } from '../files/game-lexicon';
import { loadStrategy } from '../files/load-strategy';
import { guessesOf, isWon, type Boards } from '../game/boards';
import { numberOfDay, today } from '../game/calendar';
import type { Game } from '../game/games';
import { isShareText } from '../game/grid';
import { hasColours, joinRows, parseBoards, parseWords } from '../game/parse';
import { checkPlayable, replay } from '../game/replay';
import { shareText, squares } from '../game/share';
import { converse } from './helper/conversation';
import { checkSavable, save, withKnownAnswer } from './helper/saving';
import { summaryLines, turnLines } from './helper/review-lines';
import type { Command, SolverFlags } from './shared/command';
import { loadHistory, noteNonBankWords } from './shared/inputs';
import { hasPlayer, note, print, printResult } from './shared/output';

interface ReviewOptions extends SolverFlags {
  readonly answer?: string[];
  readonly forgetHistory?: boolean;
  readonly save?: boolean;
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
    .gameOption()
    .ownWordsOption()
    .answersOption(answerHelp)
    .hardOption()
    .strategyOption("what plays the bot's game")
    .historyOption()
    .option('--forget-history', 'grade as for a player who remembers no past answer')
    .dateOption()
    .option('--save', 'keep the game, for "stats --mine"')
    .interactiveOption(['answer', 'save'])
    .examples({
      'review crane flock cloth': "today's win in three",
      'review crane:gbbbb flock:bggyb': 'a game that is not finished',
      'review slate fight might night right tight --answer wight': 'a loss',
      'review crane cloth --hard --date yesterday --save': 'keep an earlier game, in hard mode',
      'review --game dordle slate rainy movie --answer rainy,movie': 'two boards',
    })
    .action(reviewGame);
}

async function reviewGame(typed: string[], options: ReviewOptions): Promise<void> {
  const { game, date = today(), hard = false, answer: given, forgetHistory } = options;
  const args = joinRows(typed, game);
  const isTurnByTurn =
    options.interactive || (args.length === 0 && !options.save && hasPlayer(options));
  if (args.length === 0 && !isTurnByTurn) {
    throw new InputError(
      'There is nothing to review; give the guesses, as in "crane flock cloth".',
    );
  }
  const entered = boardsFrom(args, game, given);
  const lexicon = lexiconOf(game);
  checkClues(game, { boards: entered }, [...lexicon.classic]);
  checkPlayable(game, entered, { hard, answers: given });
  const history = loadHistory(game, options.history, date);
  const strategy = await loadStrategy(options.strategy);
  const own = { game, lexicon, history, date, hard, forgetsHistory: forgetHistory };
  const adviser = createAdviser({ ...own, strategy, history: forgetHistory ? [] : history });
  if (isTurnByTurn) return converse(adviser, own, 'review', { boards: entered });

  const isGuessed = !given && !args.some((text) => hasColours(text, game));
  const played = withKnownAnswer({ boards: entered, answers: given, isGuessed }, own, options);
  const { boards, answers } = played;
  if (options.save) checkSavable(own, played, 'add --answer');
  noteNonBankWords([...guessesOf(boards), ...(answers ?? [])], adviser.options);
  const result = review(adviser, boards, {
    answers,
    onTurn: options.json ? undefined : (turn, index) => print(turnLines(game, turn, index)),
  });
  const share = shareOf(result, date, hard);
  printResult(options, dataOf(result, share), () => [...summaryLines(result), '', share]);
  if (!options.date) noteEarlierUse(adviser, result);
  if (options.save) save(own, played);
}

function boardsFrom(args: readonly string[], game: Game, answer: string[] | undefined): Boards {
  if (isShareText(args.join(' ')) || args.some(isShareText)) {
    throw new InputError(
      'A share text has colours but no words; give the words that you guessed, as in "crane flock cloth".',
    );
  }
  const rows = args.filter((text) => hasColours(text, game));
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
  const { game, outcome, answers, turns, botBoards, skill, skillWithoutHistory, luck } = result;
  const answer = game.boards === 1 ? answers[0] : undefined;
  const bot = botBoards && { guesses: guessesOf(botBoards), won: isWon(botBoards) };
  return {
    game: game.id,
    outcome,
    answer,
    answers,
    turns,
    bot,
    skill,
    skillWithoutHistory,
    luck,
    share,
  };
}

/** Graded as today's puzzle, an old game's answer would pass for an unlikely repeat. */
function noteEarlierUse(adviser: Adviser, { answers }: Review): void {
  const { lastUsed } = adviser.pastUseOf(answers[0] ?? '');
  if (!lastUsed) return;
  note(`If this is the puzzle of ${lastUsed}, add --date ${lastUsed} for fair marks.`);
}
