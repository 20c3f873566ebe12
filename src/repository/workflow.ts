// What a step tells the workflow that runs it: its outputs, its summary and the run's outcome.
// Outside a workflow, nothing is written.
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import type { GameSettings, Settings } from '../bot/node/settings';
import type { Game } from '../game/games';
import { scoreOf, type DayRecord } from '../record/day-record';
import { markdownText } from '../record/markdown';
import { hasPicture } from '../record/node/results';
import { picturePath } from '../record/paths';
import { scoreText, shareTextOf } from '../record/score-text';
import type { CommitReport } from './commit';

export function setOutputs(outputs: Readonly<Record<string, string>>): void {
  const file = process.env.GITHUB_OUTPUT;
  if (!file) return;
  for (const [name, value] of Object.entries(outputs)) {
    const end = randomUUID();
    const entry = /[\r\n]/.test(value) ? `${name}<<${end}\n${value}\n${end}` : `${name}=${value}`;
    appendFileSync(file, `${entry}\n`);
  }
}

/** Adds paragraphs of plain text to the job's summary. */
export function addToSummary(paragraphs: readonly string[]): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, paragraphs.map((text) => `${markdownText(text)}\n\n`).join(''));
}

/** From worst to best. A run's outcome is that of its worst game. */
const OUTCOMES = ['failed', 'unfinished', 'lost', 'won', 'practice', 'already-won'] as const;

/** Only a game that this run has added to has more than its outcome, so none is announced twice. */
export interface GameOutcome {
  readonly outcome: (typeof OUTCOMES)[number];
  readonly number?: number | null;
  readonly guesses?: number;
  readonly score?: string;
  readonly share?: string;
  readonly picture?: string;
}

/** What a run has come to, given the days that it has committed and the games that are won. */
export function outcomeOf(settings: Settings, { days, won }: Pick<CommitReport, 'days' | 'won'>) {
  const entries = settings.games.map((each) => {
    const day = days.findLast(({ game }) => game.id === each.game.id);
    return [
      each.game.id,
      day ? describe(day, settings) : outcomeWithoutGuesses(each, won),
    ] as const;
  });
  const all = entries.map(([, outcome]) => outcome);
  const played = all.filter(({ score }) => score);
  return {
    outcome: OUTCOMES.find((outcome) => all.some((each) => each.outcome === outcome))!,
    // The score and the picture are those of the first game that was committed.
    score: played[0]?.score ?? '',
    picture: played[0]?.picture ?? '',
    share: played.map(({ share }) => share).join('\n\n'),
    games: Object.fromEntries(entries),
  };
}

function describe(day: DayRecord, { out, home }: Settings): GameOutcome {
  const picture = path.relative(home, path.join(out, picturePath(day.game, day.date)));
  return {
    outcome: day.outcome,
    number: day.number,
    guesses: scoreOf(day),
    score: scoreText(day),
    share: shareTextOf(day),
    ...(hasPicture(out, day) && { picture }),
  };
}

/** The outcome of a game to which this run has added no guess. */
function outcomeWithoutGuesses({ game, live }: GameSettings, won: readonly Game[]): GameOutcome {
  if (!live) return { outcome: 'practice' };
  return { outcome: won.includes(game) ? 'already-won' : 'failed' };
}
