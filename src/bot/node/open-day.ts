import path from 'node:path';
import { InputError } from '../../common/errors';
import type { LruCache } from '../../common/lru-cache';
import { loadLexicon } from '../../files/package-files';
import { findHistory } from '../../past-answers/find-history';
import { openScorebook } from '../../record/node/open-scorebook';
import { Player } from '../../solver/player';
import type { SolverOptions } from '../../solver/solver';
import { DayInPlay } from './day-in-play';
import type { Narrator } from './narrator';
import type { GameSettings, Settings } from './settings';

/** The settings of one game's run, with the strategy loaded. */
export interface SessionSettings extends Omit<Settings, 'games'>, GameSettings {
  readonly loadedStrategy: SolverOptions['strategy'];
  /** A player remembers its guesses, so the first can be worked out while the browser starts. */
  readonly players: LruCache<Player>;
}

/** Gathers what a day needs: its record so far, the past answers and the solver. It writes nothing. */
export function openDay(settings: SessionSettings, date: string, narrator: Narrator): DayInPlay {
  const { game, repository, opener, seed } = settings;
  const { scorebook, warnings } = openScorebook({
    game,
    date,
    isLive: settings.live,
    out: settings.out,
    practiceFolder: settings.practiceFolder,
    spoilers: settings.spoilers,
    historyFile: settings.history,
    repository: repository ? { name: repository, id: settings.repositoryId } : undefined,
    run: settings.workflowRun,
  });
  for (const warning of warnings) narrator.warn(warning);

  const lexicon = loadLexicon();
  const history = game.usesPastAnswers ? historyFor(settings, narrator) : [];
  const solverOptions = {
    game,
    lexicon,
    history,
    date,
    strategy: settings.loadedStrategy,
    opener,
    seed,
  };
  const options = {
    lexicon,
    playerIn: (hard: boolean) =>
      settings.players.get(
        JSON.stringify([game.id, date, hard, history]),
        () => new Player({ ...solverOptions, hard }),
      ),
    strategy: path.basename(settings.strategy),
    hard: settings.hard && game.hasHardMode,
    painting: settings.script,
  };
  return new DayInPlay(scorebook, options, narrator);
}

function historyFor({ history: file, out, home }: SessionSettings, narrator: Narrator) {
  try {
    const { history, notes } = findHistory({ file, folders: [out, home] });
    for (const note of notes) narrator.warn(note);
    return history;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    narrator.warn(`Playing without past answers. ${error.message}`);
    return [];
  }
}
