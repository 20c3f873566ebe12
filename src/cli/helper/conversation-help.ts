import type { Game } from '../../game/games';
import { wrapped } from '../shared/layout';
import type { Mode } from './presenter';

const USEFUL_COMMANDS: Record<Mode, string> = {
  advice: 'try WORD, undo, help, quit',
  hint: 'hint for a letter, try WORD, help, quit',
  review: 'undo, help, quit',
};

export function invitation(game: Game, mode: Mode): string[] {
  const how =
    game.boards > 1
      ? 'Enter a guess, and then its colours board by board, as in "bggyb".'
      : 'Enter a guess and its colours, as in "flock bggyb".';
  return [...wrapped(how), ...wrapped(`Also: ${USEFUL_COMMANDS[mode]}.`)];
}

export function helpLines(game: Game): string[] {
  const forOneBoard = [
    ['flock bggyb', 'a guess and its colours: g green, y yellow, b grey (or 210, or squares)'],
    ['green b1', 'a single letter that you know; also "yellow l3" and "grey xyz"'],
  ] as const;
  const forSeveral = [
    ['flock', 'a guess; each open board then asks for its colours: g green, y yellow, b grey'],
    ['flock bggyb/…', 'a whole row, with a slash between boards and nothing for a solved one'],
  ] as const;
  const entries: (readonly [entry: string, meaning: string])[] = [
    ...(game.boards > 1 ? forSeveral : forOneBoard),
    ['bggyb', 'the colours alone, if you played the best guess'],
    ['try cloth', 'how good your own idea is'],
    ['hint', 'a letter of the answer, and then another'],
    ['show', 'the best guesses and the likeliest words'],
    ['list', 'the words that are left'],
    ['review', 'the marks for your guesses so far'],
    ['undo', 'take back the last entry'],
    ['new', 'start another game'],
    ['quit', 'leave'],
  ];
  return entries.flatMap(([entry, meaning]) => wrapped(meaning, entry.padEnd(15)));
}
