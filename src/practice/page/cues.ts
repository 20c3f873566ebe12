import type { Cue, Obstacle } from '../obstacles';
import { all, next, scenario, sleep } from './dom';
import type { Round } from './round';

/** Raises an obstacle at its cue, if the scenario has it. Settles when it has been dealt with. */
export async function onCue(obstacle: Obstacle, round: Round, raise: () => unknown): Promise<void> {
  const cue = scenario.obstacles?.[obstacle];
  if (!cue) return;
  await waitFor(cue, round);
  await raise();
}

export async function waitFor({ afterKeys = 0, delay }: Cue, round: Round): Promise<void> {
  while (round.keys < afterKeys) await next(round, 'key');
  if (delay) await sleep(delay);
}

const layers = new Set<HTMLElement>();

/** Lays something over the page until `dismissed` settles. Meanwhile the game is inert. */
export async function cover(layer: HTMLElement, dismissed: Promise<unknown>): Promise<void> {
  layers.add(layer);
  // First in the document, as the example tiles of the live page's help dialog are.
  document.body.prepend(layer);
  if (layer instanceof HTMLDialogElement) layer.showModal();
  updateInert();
  await dismissed;
  layers.delete(layer);
  layer.remove();
  updateInert();
}

/** Puts the game on the page, under whatever already covers it. */
export function mount(stage: HTMLElement): void {
  stage.dataset.stage = '';
  document.body.append(stage);
  updateInert();
}

function updateInert(): void {
  for (const stage of all(document, '[data-stage]')) stage.inert = layers.size > 0;
}
