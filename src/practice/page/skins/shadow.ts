import { mount } from '../cues';
import { game, html, pause } from '../dom';
import type { Round } from '../round';

function shadowed(tag: string, style: string, children: HTMLElement[]): HTMLElement {
  const host = document.createElement(tag);
  host.attachShadow({ mode: 'open' }).append(html(`<style>${style}</style>`), ...children);
  return host;
}

const GLYPH_STYLE = `
  i { display: grid; place-items: center; width: 54px; height: 54px; border: 1px solid var(--line);
      font: bold 28px sans-serif; text-transform: uppercase; }
  .g { background: var(--hit) } .y { background: var(--near) } .b { background: var(--miss) }`;

/** Shadow roots three deep, with each letter in a slot. Colours come one by one from timers, with no animation to watch. */
export function showShadow(round: Round): Promise<void> {
  const glyphs = Array.from({ length: game.turns }, () =>
    Array.from({ length: game.length }, () => html('<i><slot></slot></i>')),
  );
  const hosts = glyphs.map((line) =>
    line.map((glyph) => shadowed('x-glyph', GLYPH_STYLE, [glyph])),
  );
  const lines = hosts.map((line) => shadowed('x-line', ':host { display: flex; gap: 4px }', line));
  mount(
    shadowed(
      'x-quiz',
      ':host { display: grid; gap: 4px; place-content: center; margin: 60px }',
      lines,
    ),
  );
  document.addEventListener('keydown', ({ key }) => round.press(key));

  const type = (row: number, letters: string) =>
    hosts[row]!.forEach((host, position) => (host.textContent = letters[position] ?? ''));
  return round.start({
    type,
    async reveal(row, { guess, colours }) {
      type(row, guess);
      for (const [position, glyph] of glyphs[row]!.entries()) {
        await pause(350);
        glyph.className = colours[position]!;
      }
    },
  });
}
