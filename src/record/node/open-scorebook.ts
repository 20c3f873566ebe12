import path from 'node:path';
import { dayFrom } from '../day-record';
import { alreadyWon } from '../score-text';
import { finishedDay, holdsLiveRecord, readLiveDay, readResults } from './results';
import { Scorebook, type ScorebookOptions } from './scorebook';

/**
 * The scorebook for a game that is about to be played. A game that would overwrite anything of a
 * live record goes to the practice folder instead, with a warning. Opening writes nothing.
 */
export function openScorebook(options: ScorebookOptions & { readonly practiceFolder: string }): {
  scorebook: Scorebook;
  warnings: string[];
} {
  const { game, date, isLive, out, practiceFolder, repository } = options;
  const { problems } = readResults(out, game);
  const newDay = dayFrom({ game, date, attempts: [] });
  const divert = (why: string) => ({
    scorebook: new Scorebook({ ...options, isLive: false, out: practiceFolder }, newDay),
    warnings: [...problems, `${why} This game goes to ${path.basename(practiceFolder)}/.`],
  });

  if (isLive) {
    const finished = finishedDay(out, game, date);
    if (finished) return divert(alreadyWon(finished, repository));
    const begun = readLiveDay(out, game, date) ?? newDay;
    return { scorebook: new Scorebook(options, begun), warnings: problems };
  }
  if (path.relative(out, practiceFolder) === '') {
    return { scorebook: new Scorebook(options, newDay), warnings: problems };
  }
  if (holdsLiveRecord(out)) {
    return divert(`${out} holds a live record, which a practice game never touches.`);
  }
  return { scorebook: new Scorebook(options, { ...newDay, practice: true }), warnings: problems };
}
