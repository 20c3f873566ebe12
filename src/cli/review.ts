import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { createAdviser, type Adviser } from '../analysis/adviser';
import { checkClues } from '../analysis/clues';
import { review, type Review } from '../analysis/review';
import { InputError } from '../common/errors';
import { lexiconOf } from '../files/game-lexicon';
import { loadStrategy } from '../files/load-strategy';
import { boardsOf, guessesOf, isWon, type Boards } from '../game/boards';
import { numberOfDay, today } from '../game/calendar';
import type { Game } from '../game/games';
import { capitals } from '../game/letters';
import { hasColours, parseBoards, parseWords } from '../game/parse';
import { checkPlayable, replay } from '../game/replay';
import { shareText, squares } from '../game/share';
import { saveOwnGame } from '../record/node/own-games';
import type { UsedWord } from '../solver/prior';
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
  readonly forgetHistory?: boolean;
  readonly save?: boolean;
  readonly date?: ForGame<string>;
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
    .option('--forget-history', 'grade as for a player who remembers no past answer')
    .addOption(dateOption())
    .option('--save', 'keep the game, for "stats --mine"')
    .addOption(interactiveOption().conflicts(['answer', 'save']))
    .addHelpText(
      'after',
      examples({
        'review crane flock cloth': "today's win in three",
        'review crane:gbbbb flock:bggyb': 'a game that is not finished',
        'review slate fight might night right tight --answer wight': 'a loss',
        'review crane cloth --hard --date yesterday --save': 'keep an earlier game, in hard mode',
        'review --game dordle slate rainy movie --answer rainy,movie': 'two boards',
      }),
    )
    .action(reviewGame);
}

async function reviewGame(args: string[], options: ReviewOptions): Promise<void> {
  const { words: game = options.game, hard = false } = options;
  const date = options.date?.(game) ?? today();
  const given = options.answer?.(game);
  checkHardMode({ game, hard });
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
  const history = game.usesPastAnswers ? loadHistory(options.history, date) : [];
  const strategy = await loadStrategy(options.strategy);
  const setting = { game, lexicon, history, date, hard };
  const adviser = createAdviser({
    ...setting,
    strategy,
    ...(options.forgetHistory && { history: [] }),
  });
  if (isTurnByTurn) return converse(adviser, 'review', { boards: entered });

  const isGuessed = !given && !args.some((text) => hasColours(text, game));
  const { boards, answers } = withKnownAnswer(
    { boards: entered, answers: given, isGuessed },
    setting,
    options,
  );
  if (options.save) checkSavable(game, date, boards, answers);
  noteNonBankWords([...guessesOf(boards), ...(answers ?? [])], adviser.options);
  const result = review(adviser, boards, {
    answers,
    onTurn: options.json ? undefined : (turn, index) => print(turnLines(game, turn, index)),
  });
  const share = shareOf(result, date, hard);
  printResult(options, dataOf(result, share), () => [...summaryLines(result), '', share]);
  if (!options.date) noteEarlierUse(adviser, result);
  if (!options.save) return;
  const { file, hasReplaced } = saveOwnGame(result, setting);
  const instead = hasReplaced ? ", in place of that day's earlier game" : '';
  note(`Saved as ${file}${instead}; "fivegreen stats --mine" shows your record.`);
}

interface Played {
  readonly boards: Boards;
  readonly answers: readonly string[] | undefined;
}

/** The game with its day's answer, if the history has that. `isGuessed` if the last word stood in for it. */
function withKnownAnswer(
  { isGuessed, ...played }: Played & { isGuessed: boolean },
  { game, history, date }: { game: Game; history: readonly UsedWord[]; date: string },
  options: ReviewOptions,
): Played {
  const known = history.find((each) => each.date === date)?.word;
  if (!known) return played;
  const guesses = guessesOf(played.boards);
  const theirs = { boards: boardsOf(guesses, [known]), answers: [known] };
  const fits =
    isDeepStrictEqual(theirs.boards, played.boards) && (played.answers?.[0] ?? known) === known;
  // Today's answer is neither used nor named while the player may still be looking for it. A game
  // that does not fit it may be another day's.
  const isSecret = date >= today() && (guesses.length < game.turns || !(fits || options.date));
  if (fits) return isSecret ? played : theirs;

  const isUsed = isGuessed && !isSecret && !guesses.includes(known);
  const what = `answer of ${date} was ${isSecret ? 'another word' : capitals(known, game)}`;
  if (isUsed) {
    const overrule = options.save ? '' : `, or add --answer ${guesses.at(-1)}`;
    note(`Note: the ${what}, so this game is not won. If it was, check --date${overrule}.`);
    return theirs;
  }
  const mayBeLost = isGuessed && isSecret && guesses.length === game.turns;
  const ifLost = mayBeLost ? ", or add --date today if you lost today's game" : '';
  if (options.save)
    throw new InputError(`The ${what}, so this game cannot be saved; check --date${ifLost}.`);
  note(`Note: the ${what}, which does not fit this game. Check --date${ifLost}.`);
  return played;
}

function checkSavable(game: Game, date: string, boards: Boards, answers: Played['answers']): void {
  if (date > today())
    throw new InputError(`${date} is still to come, so its game cannot be saved; check --date.`);
  if (date < game.firstDate)
    throw new InputError(`${game.name} began on ${game.firstDate}; check --date.`);
  if (isWon(boards)) return;
  if (guessesOf(boards).length < game.turns)
    throw new InputError('This game is not finished; leave out --save, or give all its guesses.');
  if (!answers)
    throw new InputError('The bot needs the answer of a lost game to play it too; add --answer.');
}

function boardsFrom(args: readonly string[], game: Game, answer: string[] | undefined): Boards {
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
