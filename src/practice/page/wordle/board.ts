import type { Colour, Row } from '../../../game/colours';
import { ORDINALS } from '../../../game/hard-mode';
import { all, game, html, next, pause } from '../dom';
import { times } from '../rows';

export const STATES: Record<Colour, string> = { g: 'correct', y: 'present', b: 'absent' };
const INVALID = 'Row-module_invalid__Qx3fT';

/** A tile in its wrapper, beside a copy of its label for screen readers. */
export function tileMarkup(position: number, letter = '', state = 'empty'): string {
  return `<div><div class="Tile-module_tile__h7Lw2" data-testid="tile" role="img"
    aria-roledescription="tile" aria-label="${labelOf(position, letter, state)}"
    data-state="${state}" data-animation="idle">${letter}</div><span
    class="visually-hidden" aria-live="polite">${labelOf(position, letter, state)}</span></div>`;
}

function labelOf(position: number, letter: string, state: string): string {
  const meaning = state === 'present' ? 'present in another position' : state;
  const parts = [`${ORDINALS[position]} letter`, letter.toUpperCase(), state !== 'tbd' && meaning];
  return parts.filter(Boolean).join(', ');
}

function setTile(tile: HTMLElement, position: number, letter: string, state: string): void {
  tile.textContent = letter;
  tile.dataset.state = state;
  tile.ariaLabel = tile.nextElementSibling!.textContent = labelOf(position, letter, state);
}

/** The six rows, with the live page's markup and animations. */
export class Board {
  readonly element: HTMLElement;
  private readonly rows: HTMLElement[];

  constructor() {
    const row = (index: number) => `<div class="Row-module_row__c9Vd1" role="group"
      aria-label="Row ${index + 1}">${times(game.length, tileMarkup)}</div>`;
    this.element = html(`<div class="Board-module_boardContainer__m2Rk8">
      <div class="Board-module_board__t5Bn4">${times(game.turns, row)}</div></div>`);
    this.rows = all(this.element, '[role="group"]');
    this.element.addEventListener('animationend', ({ animationName, target }) => {
      const element = target as HTMLElement;
      if (animationName === 'shake') element.classList.remove(INVALID);
      if (animationName === 'pop' && element.dataset.animation === 'pop') {
        element.dataset.animation = 'idle';
      }
    });
  }

  type(row: number, letters: string): void {
    this.tilesOf(row).forEach((tile, position) => {
      const letter = letters[position] ?? '';
      if (letter === tile.textContent) return;
      setTile(tile, position, letter, letter ? 'tbd' : 'empty');
      tile.dataset.animation = letter ? 'pop' : 'idle';
    });
  }

  async reveal(row: number, { guess, colours }: Row, isReplay: boolean): Promise<void> {
    const flips = this.tilesOf(row).map(async (tile, position) => {
      setTile(tile, position, guess[position]!, 'tbd');
      await pause(position * (isReplay ? 100 : 300));
      tile.dataset.animation = 'flip-in';
      while (((await next(tile, 'animationend')) as AnimationEvent).animationName !== 'flip-in');
      setTile(tile, position, guess[position]!, STATES[colours[position] as Colour]);
      tile.dataset.animation = 'flip-out';
      await next(tile, 'animationend');
      tile.dataset.animation = 'idle';
    });
    await Promise.all(flips);
  }

  shake(row: number): void {
    this.rows[row]!.classList.add(INVALID);
  }

  bounce(row: number): void {
    for (const wrapper of this.rows[row]!.children) wrapper.classList.add('Row-module_win__a8Zp6');
  }

  private tilesOf(row: number): HTMLElement[] {
    return all(this.rows[row]!, '[data-testid="tile"]');
  }
}
