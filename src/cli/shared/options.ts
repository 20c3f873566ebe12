import { Option } from 'commander';
import { InputError, withErrorPrefix } from '../../common/errors';
import { listed, quote } from '../../common/wording';
import { findGame, gameOfWords } from '../../files/game-file';
import { addDays, isDate, puzzleDate, today } from '../../game/calendar';
import { GAMES, WORDLE, type Game } from '../../game/games';
import { parseOpener, parseWord, parseWords } from '../../game/parse';
import { DEFAULT_STRATEGY, STRATEGY_NAMES } from '../../solver/strategies/strategy';
import { note } from './output';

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

/** An option whose value is a `ForGame`. If it is repeatable, that gives all its values in one list. */
export function forGameOption(
  flags: string,
  help: string,
  parse: (text: string, game: Game) => unknown,
  { isRepeatable = false } = {},
): Option {
  const option = new Option(flags, help);
  return option.argParser<ForGame<unknown>>((text, earlier) => (game) => {
    const value = withErrorPrefix(`${option.long}: `, () => parse(text, game));
    return isRepeatable
      ? [(earlier as ForGame<unknown> | undefined)?.(game) ?? [], value].flat()
      : value;
  });
}

/** An option that takes a word of the game, such as `wordOption('--answer', 'the answer')`. */
export function wordOption(flag: string, help: string): Option {
  return forGameOption(`${flag} <word>`, help, parseWord);
}

export function openerOption(): Option {
  const help = "the first guess, or the first few with commas (default: the strategy's choice)";
  return forGameOption('--opener <words>', help, parseOpener);
}

/** An option whose value is a `ForGame`, since each game numbers its days in its own way. */
export function dateOption(
  flag = '--date',
  help = "the puzzle's date as YYYY-MM-DD, its number, or yesterday (default: today)",
): Option {
  return forGameOption(`${flag} <date>`, help, (text, game) => {
    if (isDate(text)) return text;
    if (/^(yesterday|today)$/i.test(text)) return addDays(today(), /^y/i.test(text) ? -1 : 0);
    if (game.firstDate && /^#?(\d{1,5}|\d\d?[,.'’\s]\d{3})$/.test(text))
      return puzzleDate(game, Number(text.replace(/\D/g, '')));
    const others = game.firstDate ? ", a puzzle's number or yesterday" : ', or yesterday';
    throw new InputError(`${quote(text)} is not a date; write a real day as YYYY-MM-DD${others}.`);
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

export function historyOption(): Option {
  return fileOption(
    '--history',
    'a file of past answers (default: WORDLE_HISTORY, or those kept here or for the user)',
  );
}

export function wordsOption(): Option {
  return fileOption('--words', 'a list of words, in place of the word bank');
}

/** `--strategy`, whose value is for `loadStrategy`. */
export function strategyOption(purpose = 'how to choose'): Option {
  const help = `${purpose}: ${STRATEGY_NAMES.join(', ')} or a file of your own`;
  return new Option('--strategy <name or file>', help).default(DEFAULT_STRATEGY);
}

/** `--game`, whose value is a `Game`. */
export function gameOption(): Option {
  const ids = GAMES.map(({ id }) => id);
  return parsedOption('--game <name>', listed([...ids, 'a game file'], 'or'), (text) =>
    withNotes(findGame(text)),
  ).default(WORDLE, WORDLE.id);
}

/** `--words`, where it is short for a game file that has nothing else. Its value is a `Game`. */
export function ownWordsOption(): Option {
  const help = 'a game with these five-letter words, of any language';
  return parsedOption('--words <file>', help, (file) => withNotes(gameOfWords(file))).conflicts(
    'game',
  );
}

/** Says what was doubtful in a game's lists. */
export function withNotes(game: Game): Game {
  game.source?.notes.forEach(note);
  return game;
}

/** Throws an `InputError` for `--hard` with a game that has no hard mode. */
export function checkHardMode({ game, hard }: { game: Game; hard?: boolean | undefined }): void {
  if (hard && !game.hasHardMode) {
    throw new InputError(`${game.name} has no hard mode; leave out --hard.`);
  }
}

export function hardOption(): Option {
  return new Option('--hard', 'hard mode: every guess has to use the hints so far');
}

export function interactiveOption(): Option {
  return new Option('-i, --interactive', 'ask for more rows after these').conflicts('json');
}

export function seedOption(help = 'makes the random strategy repeatable'): Option {
  return new Option('--seed <text>', help);
}

/** `--answer`, whose value is a list: a word for each board, with commas or spaces between. */
export function answersOption(help: string): Option {
  return forGameOption('--answer <words>', help, parseWords);
}

/** The examples that end a help text: each one's arguments, and what it is for. */
export function examples(purposes: Record<string, string>): string {
  const entries = Object.entries(purposes).map(
    ([args, purpose]) => `  $ fivegreen ${args}\n      ${purpose}`,
  );
  return ['', 'Examples:', ...entries].join('\n');
}
