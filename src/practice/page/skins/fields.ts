import { alphabetOf } from '../../../game/letters';
import { mount } from '../cues';
import { all, game, html } from '../dom';
import type { Round } from '../round';

/** Tiles that are text fields. A letter counts only once it is in one. */
export function showFields(round: Round): Promise<void> {
  const form = createForm('');
  form.addEventListener('input', (event) => round.press((event as InputEvent).data ?? ''));
  form.addEventListener('keydown', ({ key }) => key.length > 1 && round.press(key));
  return start(round, form);
}

/** The same fields, locked. Only the on-screen keys reach the game. */
export function showKeypad(round: Round): Promise<void> {
  const form = createForm('disabled');
  const keys = [...alphabetOf(game), 'Enter', 'Backspace'].map((key) => `<button>${key}</button>`);
  const keypad = html(`<nav>${keys.join('')}</nav>`);
  keypad.addEventListener('click', ({ target }) => round.press((target as Element).textContent));
  form.append(keypad);
  return start(round, form);
}

function createForm(attribute: string): HTMLElement {
  const line = `<p>${`<input maxlength="1" ${attribute}>`.repeat(game.length)}</p>`;
  return html(`<section class="blanks">${line.repeat(game.turns)}</section>`);
}

function start(round: Round, form: HTMLElement): Promise<void> {
  const fields = all(form, 'input') as HTMLInputElement[];
  const fill = (row: number, letters: string, colours = '') => {
    const first = row * game.length;
    fields.slice(first, first + game.length).forEach((field, position) => {
      field.value = letters[position] ?? '';
      field.className = colours[position] ?? '';
    });
    fields[first + Math.min(letters.length, colours ? game.length : game.length - 1)]?.focus();
  };
  mount(form);
  fill(0, '');
  return round.start({
    type: fill,
    reveal: async (row, { guess, colours }) => fill(row, guess, colours),
  });
}
