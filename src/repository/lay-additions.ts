import { InputError } from '../common/errors';
import { addPastAnswers } from '../past-answers/store';
import { scoreOf, type DayRecord } from '../record/day-record';
import { layDay } from '../record/node/lay-day';
import { hasPicture, readLiveDay } from '../record/node/results';
import { showRecord } from '../record/node/show-record';
import { scoreText } from '../record/score-text';
import type { Spoilers } from '../record/spoilers';
import type { Additions } from './additions';
import type { Draft } from './draft';

/** What came of laying a run's additions on the remote's record. */
export interface Laid {
  /** The subject for a commit of what has changed. */
  readonly subject: string;
  /** The days that gained guesses, as they are after the merge. */
  readonly days: readonly DayRecord[];
  readonly hasAllAnswers: boolean;
  readonly warnings: readonly string[];
  /** One sentence for each thing that the remote still lacks. */
  readonly problems: readonly string[];
}

/** Whatever cannot be laid is named, and costs the rest nothing. */
export function layAdditions(draft: Draft, additions: Additions, spoilers: Spoilers): Laid {
  const { folder, answersFile } = draft.place;
  const problems: string[] = [];
  const warnings: string[] = [];
  const orElse = <Result>(complaints: string[], lead: string, work: () => Result) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complaints.push(`${lead} ${error.message.replaceAll(draft.top, 'origin:')}`);
      return undefined;
    }
  };

  const days: DayRecord[] = [];
  const pictured: DayRecord[] = [];
  for (const played of additions.days) {
    orElse(problems, `${titleOf(played.day)} is not committed.`, () => {
      const found = readLiveDay(folder, played.day.game, played.day.date);
      const hadPicture = hasPicture(folder, played.day);
      const merged = layDay(folder, played);
      if (scoreOf(merged) > (found ? scoreOf(found) : 0)) days.push(merged);
      else if (!hadPicture && hasPicture(folder, merged)) pictured.push(merged);
    });
  }
  if (days.length + pictured.length > 0) {
    const show = () => showRecord(folder, { spoilers });
    warnings.push(...(orElse(warnings, 'The README is not up to date.', show) ?? []));
  }

  let hasAllAnswers = true;
  if (answersFile && additions.answers.length > 0) {
    // A later sync fetches them again, so they are not worth failing a game's commit for.
    const complaints = additions.days.length > 0 ? warnings : problems;
    const add = () => addPastAnswers(answersFile, additions.answers);
    const conflicts = orElse(complaints, 'The past answers are not committed.', add)?.conflicts;
    for (const { date } of conflicts ?? []) {
      warnings.push(`The remote has another answer for ${date}, and keeps it.`);
    }
    hasAllAnswers = conflicts?.length === 0;
  }

  return { subject: subjectFor(days, pictured), days, hasAllAnswers, warnings, problems };
}

function titleOf({ game, number }: DayRecord): string {
  return `${game.name} ${number}`;
}

/** Names the latest day of each game, and never an answer. */
function subjectFor(played: readonly DayRecord[], pictured: readonly DayRecord[]): string {
  const latest = (days: readonly DayRecord[]) => [
    ...new Map(days.map((day) => [day.game, day])).values(),
  ];
  if (played.length > 0) {
    return latest(played)
      .map((day) => `${titleOf(day)} ${scoreText(day)}`)
      .join('; ');
  }
  if (pictured.length === 0) return 'Add past answers';
  return `Add the picture of ${latest(pictured).map(titleOf).join(' and ')}`;
}
