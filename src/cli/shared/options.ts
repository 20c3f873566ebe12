import { Option } from 'commander';
import { InputError, withErrorPrefix } from '../../common/errors';
import { listed, quote } from '../../common/wording';
import type { Game } from '../../game/games';

/** An option whose value is parsed. An `InputError` from the parser gets the option's name. */
export function parsedOption(
  flags: string,
  help: string,
  parse: (text: string) => unknown,
): Option {
  const option = new Option(flags, help);
  return option.argParser((text) => withErrorPrefix(`${option.long}: `, () => parse(text)));
}

/** An option's value that can be parsed only once the game is known. */
export type ForGame<Value> = (game: Game) => Value;

type GameParser = (text: string, game: Game) => unknown;

/** An option whose value is a `ForGame`. */
export function forGameOption(flags: string, help: string, parse: GameParser): Option {
  const option = new Option(flags, help);
  return option.argParser(
    (text) => (game: Game) => withErrorPrefix(`${option.long}: `, () => parse(text, game)),
  );
}

/** The same for one that can be given several times, and has all its values in one list. */
export function repeatableOption(flags: string, help: string, parse: GameParser): Option {
  const option = new Option(flags, help);
  return option.argParser<ForGame<unknown[]> | undefined>((text, earlier) => (game) => {
    const value = withErrorPrefix(`${option.long}: `, () => parse(text, game));
    return [earlier?.(game) ?? [], value].flat();
  });
}

/** An option that takes a whole number from 1 up. */
export function countOption(flags: string, help: string): Option {
  return parsedOption(flags, help, (text) => {
    if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
    throw new InputError(`${quote(text)} is not a whole number above zero.`);
  });
}

/** An option that takes one of a few names, in either case. */
export function choiceOption(flags: string, help: string, names: readonly string[]): Option {
  const choices = listed(names, 'or');
  return parsedOption(flags, `${help}: ${choices}`, (text) => {
    if (names.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InputError(`${quote(text)} is unknown; choose ${choices}.`);
  });
}

export function fileOption(flag: string, help: string): Option {
  return parsedOption(`${flag} <file>`, help, (text) => {
    if (text !== '') return text;
    throw new InputError('the name is empty; give the path of a file.');
  });
}

/** Throws an `InputError` for `--hard` with a game that has no hard mode. */
export function checkHardMode({ game, hard }: { game: Game; hard?: boolean | undefined }): void {
  if (hard && !game.hasHardMode) {
    throw new InputError(`${game.name} has no hard mode; leave out --hard.`);
  }
}
