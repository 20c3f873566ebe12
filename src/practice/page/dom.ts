import { editionOf, gameOf } from '../editions';
import type { PageConfig } from '../protocol';

export const scenario = JSON.parse(document.querySelector('#scenario')!.textContent) as PageConfig;
export const game = gameOf(scenario);
export const edition = editionOf(game);

export const NEW_GAME = '<button class="primary" data-report="new game">New game</button>';

/** An element from markup that this page wrote itself. */
export function html<Kind extends HTMLElement = HTMLElement>(markup: string): Kind {
  const template = document.createElement('template');
  template.innerHTML = markup.trim();
  return document.adoptNode(template.content.firstElementChild as Kind);
}

export function all(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

export function sleep(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits for a time that the scenario's pace shortens or stretches. */
export function pause(milliseconds: number): Promise<void> {
  return sleep(milliseconds * (scenario.pace ?? 1));
}

export function next(target: EventTarget, type: string): Promise<Event> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/** Settles when any of the matching controls is pressed. */
export function pressed(root: ParentNode, selector: string): Promise<Event> {
  return Promise.race(all(root, selector).map((control) => next(control, 'click')));
}

/** The address of one of the server's services for this game. */
export function service(name: string): string {
  return `/svc/${game.id}/${name}`;
}

/** Tells the server about a press, so that a test can see what the player agreed to. */
export function report(event: string): void {
  void fetch(service(`event/${event}`), { method: 'POST', keepalive: true });
}
