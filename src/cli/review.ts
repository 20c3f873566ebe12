import type { Command } from 'commander';
import { loadLexicon } from '../files/wordlists';
import { puzzleNumber, today } from '../game/calendar';
import { WORDLE } from '../game/games';
import { parseWord } from '../game/parse';
import { replay } from '../game/replay';
import { shareText } from '../game/share';
import type { PastAnswer } from '../solver/prior';
import {
  describeGame,
  describeLuck,
  describeSkill,
  describeWordsLeft,
  reviewGame,
  type ReviewedTurn,
} from '../analysis/review';
import { createSolver } from '../solver/solver';
import { examples } from './shared/help';
import { loadHistory } from './shared/load-history';
import { noteStrangers } from './shared/notes';
import { dateOption, hardOption, historyOption, wordOption } from './shared/options';
import { note, printResult, type OutputOptions } from './shared/output';
import { tiles } from './shared/style';

interface ReviewOptions extends OutputOptions {
  readonly answer?: string;
  readonly hard?: boolean;
  readonly history?: string;
  readonly date?: string;
}

export function define(command: Command): void {
  command
    .description(
      'Grade a finished game. Skill is the expected guesses that a word gave up against the ' +
        "solver's choice. Luck is how far its colours moved the expectation.",
    )
    .argument('<word...>', 'the guesses, in order')
    .addOption(wordOption('--answer', 'the answer of a lost game (default: the last guess)'))
    .addOption(hardOption())
    .addOption(historyOption())
    .addOption(dateOption())
    .addHelpText(
      'after',
      examples({
        'review crane flock cloth': "today's win in three",
        'review slate fight might night right tight --answer wight': 'a loss',
        'review crane cloth --hard --date 2025-03-14': 'an earlier game, in hard mode',
      }),
    )
    .action(review);
}

function review(words: string[], options: ReviewOptions): void {
  const { hard = false, date = today() } = options;
  const guesses = words.map(parseWord);
  const answer = options.answer ?? guesses.at(-1)!;
  const rows = replay(guesses, answer, hard);
  const lexicon = loadLexicon();
  const history = loadHistory(options.history);
  noteStrangers([...guesses, answer], lexicon);
  if (!options.date) noteEarlierUse(answer, history, date);

  const turns = reviewGame(createSolver({ lexicon, history, date, hard }), rows);
  const share = shareText({ number: puzzleNumber(WORDLE, date), rows, hard });
  printResult(options, { answer, turns, share }, () => [
    ...turns.flatMap(turnLines),
    describeGame(turns),
    '',
    share,
  ]);
}

/** Graded as today's puzzle, an old game's answer would pass for an unlikely repeat. */
function noteEarlierUse(answer: string, history: readonly PastAnswer[], date: string): void {
  const use = history.findLast((past) => past.word === answer && past.date < date);
  if (use) note(`If this is the puzzle of ${use.date}, add --date ${use.date} for fair marks.`);
}

function turnLines(turn: ReviewedTurn, index: number): string[] {
  return [
    `${index + 1}  ${tiles(turn)}  ${describeWordsLeft(turn)}`,
    `   Best   ${turn.best?.toUpperCase() ?? 'none'}`,
    `   Skill  ${describeSkill(turn)}`,
    `   Luck   ${describeLuck(turn)}`,
    '',
  ];
}
