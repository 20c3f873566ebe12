import type { Progress, Puzzle } from '../protocol';
import { edition, scenario } from './dom';

const nameOf = (puzzle: Puzzle) => `${puzzle.number} ${scenario.stagingId}`;

/** The saved game if it is of this puzzle, or else the one that the scenario starts with. */
export function loadProgress(puzzle: Puzzle): Progress {
  const saved = localStorage.getItem(edition.storage.progress);
  if (saved && localStorage.getItem(edition.storage.puzzle) === nameOf(puzzle)) {
    return JSON.parse(saved) as Progress;
  }
  return { guesses: scenario.played ?? [], hard: scenario.hard ?? false, restarts: 0 };
}

export function saveProgress(puzzle: Puzzle, progress: Progress): void {
  localStorage.setItem(edition.storage.puzzle, nameOf(puzzle));
  localStorage.setItem(edition.storage.progress, JSON.stringify(progress));
}
