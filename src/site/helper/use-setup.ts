import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { today } from '../../game/calendar';
import { parseGame, type Game } from '../../game/games';
import { SITE_GAMES } from '../parts/game';
import { tabMemory } from '../parts/memory';
import { usePageEvent } from '../parts/use-page-event';
import { wordsOf } from '../parts/words';
import { linkTo, readLink, type Setup } from './link';
import { playedOf, rowsOf, sheetOf, type Rules } from './sheet';
import {
  changedTo,
  enteredIn,
  movedBy,
  redone,
  rowCount,
  startAt,
  undone,
  withEntered,
  type Choices,
  type Entered,
  type Step,
  type Timeline,
} from './timeline';

const MEMORY = 'helper';

/** What is entered and what follows from it. The address shows it, and each new row is a step for Back. */
export function useSetup() {
  const [opened] = useState(fromAddress);
  const [timeline, setTimeline] = useState(startAt(opened.step));
  const { now, past, future } = timeline;
  const { setup, rules, rows } = useMemo(() => workedOut(now), [now]);
  const depth = useRef(depthNow());
  const query = linkTo(setup);

  // A phone may reload the page while its owner is away in the game, and a link has only the colours.
  useLayoutEffect(() => {
    const isUntouched = now === opened.step && future.length === 0;
    if (!isUntouched) history.replaceState({ depth: depth.current }, '', location.pathname + query);
    tabMemory.set(MEMORY, JSON.stringify({ query, step: now }));
  }, [timeline]);

  usePageEvent('popstate', () => {
    const rows = depthNow() - depth.current;
    depth.current += rows;
    // With no row in any game, the steps that Clear has left behind are passed over.
    if (rows < 0 && rowCount(now) === 0) history.go(-Math.max(1, depth.current));
    setTimeline((latest) => movedBy(latest, rows));
  });

  function move(next: Timeline): void {
    // A row that was undone or removed has left its step behind for the next.
    const needsStep = rowCount(next.now) > Math.max(rowCount(now), depth.current);
    if (needsStep) history.pushState({ depth: ++depth.current }, '');
    setTimeline(next);
  }
  const change = (step: Step) => move(changedTo(timeline, step));

  return {
    setup,
    rules,
    rows,
    sheet: enteredIn(now).sheet,
    awaitsLastColours: enteredIn(now).awaitsLastColours ?? false,
    /** Another object after every change, even one that leads back to an earlier position. */
    moment: timeline,
    problem: now === opened.step ? opened.problem : undefined,
    /** The puzzle's date. A game that runs past midnight keeps the day on which it began. */
    date: enteredIn(now).began ?? today(),
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    enter: (changes: Partial<Entered>) => change(withEntered(now, changes)),
    choose: (changes: Partial<Choices>) =>
      change({ ...now, choices: { ...now.choices, ...changes } }),
    show: ({ id }: Game) => change({ ...now, gameId: id }),
    undo: () => move(undone(timeline)),
    redo: () => move(redone(timeline)),
  };
}

function workedOut(step: Step) {
  const game = parseGame(step.gameId, SITE_GAMES);
  const { sheet, facts } = enteredIn(step);
  const rules: Rules = { game, facts, words: wordsOf(game).words };
  const rows = rowsOf(sheet, rules);
  const hard = step.choices.hard && game.hasHardMode;
  const setup: Setup = { ...step.choices, game, facts, hard, boards: playedOf(rows) };
  return { setup, rules, rows };
}

function fromAddress(): { step: Step; problem: string | undefined } {
  const { setup, problem } = readLink(location.search, SITE_GAMES);
  const { game, boards, facts, ...choices } = setup;
  const kept = JSON.parse(tabMemory.get(MEMORY) ?? '{}') as { query?: string; step?: Step };
  if (kept.step && kept.query === linkTo(setup)) return { step: kept.step, problem };
  const others = Object.fromEntries(
    Object.entries(kept.step?.games ?? {}).filter(([id]) => id !== game.id),
  );
  const step = { gameId: game.id, games: others, choices };
  return { step: withEntered(step, { sheet: sheetOf(boards), facts }), problem };
}

/** How many rows the browser's history has steps for, up to the present one. */
function depthNow(): number {
  return (history.state as { depth?: number } | null)?.depth ?? 0;
}
