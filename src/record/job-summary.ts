import { counted, formatNumber } from '../common/wording';
import { guessesOf } from '../game/boards';
import { longDate } from '../game/calendar';
import { capitals, hasSigns } from '../game/letters';
import { squares } from '../game/share';
import { scoreOf, type DayRecord } from './day-record';
import { markdownSentences, markdownText, table } from './markdown';
import type { Spoilers } from './score-text';
import { missedBefore, statsOf } from './statistics';

export interface Summary {
  /** How the game ended. Like the warnings, it is shown as plain text. */
  readonly headline: string;
  /** Why it failed, and what to do. */
  readonly explanation?: string | undefined;
  readonly spoilers: Spoilers;
  /** The game, if it began. */
  readonly day?: DayRecord | undefined;
  /** The game's live days, oldest first, for the streak. A practice game has none. */
  readonly days?: readonly DayRecord[] | undefined;
  /** For each guess of the day, over all attempts, how many words were left before it, if known. */
  readonly wordsLeft?: readonly (number | undefined)[] | undefined;
  readonly warnings?: readonly string[] | undefined;
}

/** One game's part of a workflow's job summary, in GitHub's Markdown. */
export function jobSummary(summary: Summary): string {
  const { headline, explanation, day, days, warnings = [] } = summary;
  const paragraphs = [
    `### ${markdownText(headline)}`,
    ...(explanation ? [markdownSentences(explanation)] : []),
    ...(day && summary.spoilers !== 'delayed' ? turnByTurn(day, summary) : []),
    ...(day && days ? recordLines(day, days) : []),
    ...warnings.map((warning) => `> [!WARNING]\n> ${markdownText(warning)}`),
  ];
  return `${paragraphs.join('\n\n')}\n\n`;
}

function turnByTurn(
  { game, attempts }: DayRecord,
  { spoilers, wordsLeft = [] }: Summary,
): string[] {
  const hasLetters = spoilers === 'on';
  const hasCounts = wordsLeft.some((count) => count !== undefined);
  return attempts.flatMap((boards, attempt) => {
    const earlier = scoreOf({ attempts: attempts.slice(0, attempt) });
    const head = [
      'Turn',
      ...(hasCounts ? ['Words left'] : []),
      ...(hasLetters ? ['Guess'] : []),
      ...boards.map((_, board) => (game.boards > 1 ? `Board ${board + 1}` : 'Colours')),
    ];
    const rows = guessesOf(boards).map((guess, turn) => {
      const count = wordsLeft[earlier + turn];
      return [
        String(earlier + turn + 1),
        ...(hasCounts ? [count === undefined ? '' : formatNumber(count)] : []),
        ...(hasLetters
          ? [hasSigns(game) ? markdownText(guess) : `\`${capitals(guess, game)}\``]
          : []),
        ...boards.map((rows) => squares(rows[turn]?.colours ?? '', game)),
      ];
    });
    return [...(attempts.length > 1 ? [`**Attempt ${attempt + 1}**`] : []), table(head, rows)];
  });
}

function recordLines({ game, date }: DayRecord, days: readonly DayRecord[]): string[] {
  const { streak, longestStreak, played, mean } = statsOf(game, days, date);
  const figures = [
    `Streak **${formatNumber(streak)}** (best ${formatNumber(longestStreak)})`,
    `${counted(played, 'day')} played`,
    ...(mean === null ? [] : [`mean ${mean.toFixed(2)}`]),
  ];
  const missed = missedBefore(days, date).map(longDate);
  const dates = missed.length > 1 ? `${missed[0]} to ${missed.at(-1)}` : missed[0];
  const note = `> [!NOTE]\n> The bot missed ${counted(missed.length, 'day')} of ${markdownText(game.name)}: ${dates}.`;
  return [figures.join(' · '), ...(missed.length > 0 ? [note] : [])];
}
