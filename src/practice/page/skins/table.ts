import { mount } from '../cues';
import { game, html } from '../dom';
import type { Round } from '../round';
import { times } from '../rows';

/** A table that gets a row only when it is typed in, below a key to the colours. It hears `keyup`. */
export function showTable(round: Round): Promise<void> {
  const key = [...'lemon'].map((letter, at) => `<td class="${'gybbb'[at]}">${letter}</td>`);
  const sheet = html(`<article class="ledger">
    <fieldset><legend>For example</legend><table><tr>${key.join('')}</tr></table></fieldset>
    <table id="entries"></table><output></output></article>`);
  const table = sheet.querySelector<HTMLTableElement>('#entries')!;
  const output = sheet.querySelector('output')!;
  mount(sheet);
  // As with a stale listener in React, a key that comes before the page could run undoes the last.
  let isStale = false;
  document.addEventListener('keyup', (event) => {
    if (isStale) round.press('Backspace');
    round.press(event.key);
    isStale = true;
    setTimeout(() => (isStale = false));
  });

  const fill = (row: number, letters: string, colours = '') => {
    const cell = (at: number) => `<td class="${colours[at] ?? ''}">${letters[at] ?? ''}</td>`;
    (table.rows[row] ?? table.insertRow()).innerHTML = times(game.length, cell);
  };
  return round.start({
    type: fill,
    reveal: async (row, { guess, colours }) => fill(row, guess, colours),
    complain: () => (output.value = 'Try another.'),
    finish: ([answer]) => (output.value = `It was ${answer}.`),
  });
}
