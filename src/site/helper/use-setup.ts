import { useLayoutEffect, useState } from 'preact/hooks';
import { guessesOf } from '../../game/boards';
import { today } from '../../game/calendar';
import { SITE_GAMES } from '../parts/game';
import { tabMemory } from '../parts/memory';
import { showQuery } from '../parts/query';
import { usePageEvent } from '../parts/use-page-event';
import { linkTo, readLink, type Setup } from './link';

interface Step {
  readonly setup: Setup;
  /** The day on which the game began. A game without a row has not begun. */
  readonly began: string | undefined;
  readonly problem?: string | undefined;
}

interface Timeline {
  readonly past: readonly Step[];
  readonly now: Step;
  readonly future: readonly Step[];
}

/**
 * The setup, which the address follows. Undo takes back any one change. The browser's Back takes
 * back a whole row, and undo starts afresh from there.
 */
export function useSetup() {
  const [{ past, now, future }, setTimeline] = useState(fromAddress);
  usePageEvent('popstate', () => setTimeline(fromAddress()));
  // A phone may reload the page while its owner is away in the game.
  useLayoutEffect(() => void (now.began && tabMemory.set(beganKey(), now.began)), [now]);

  function move(to: Step | undefined, newPast: readonly Step[], newFuture: readonly Step[]): void {
    if (!to) return;
    const isSameRow = to.setup.game === now.setup.game && rowsIn(to.setup) === rowsIn(now.setup);
    showQuery(linkTo(to.setup), isSameRow ? 'replace' : 'push');
    setTimeline({ past: newPast, now: to, future: newFuture });
  }

  function change(changes: Partial<Setup>): void {
    const setup = { ...now.setup, ...changes };
    const began = rowsIn(setup) > 0 ? (now.began ?? today()) : undefined;
    move({ setup, began }, [...past, now], []);
  }

  return {
    setup: now.setup,
    problem: now.problem,
    /** The puzzle's date. A game that runs past midnight keeps the day on which it began. */
    date: now.began ?? today(),
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    change,
    undo: () => move(past.at(-1), past.slice(0, -1), [now, ...future]),
    redo: () => move(future[0], [...past, now], future.slice(1)),
  };
}

function fromAddress(): Timeline {
  const { setup, problem } = readLink(location.search, SITE_GAMES);
  const began = rowsIn(setup) > 0 ? (tabMemory.get(beganKey()) ?? today()) : undefined;
  return { past: [], now: { setup, began, problem }, future: [] };
}

const beganKey = () => `began${location.search}`;
const rowsIn = ({ sheet }: Setup) => guessesOf(sheet).length;
