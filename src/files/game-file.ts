// Finds the game that a name or a path stands for, and reads game files.
import path from 'node:path';
import JSON5 from 'json5';
import { InputError, messageOf, withErrorPrefix } from '../common/errors';
import { quote } from '../common/wording';
import { describedGame, noWordError, withWords } from '../game/define-game';
import { GAMES, isBuiltIn, parseGame, type Game } from '../game/games';
import { isFile } from './links';
import { readText } from './read-text';
import { readWordList } from './word-list';

const MAX_MEGABYTES = 1;

const NO_LIST =
  '"words" is missing; give the path of a list of words. With no list, take a spelling dictionary, as for Spanish: ' +
  'run "npm install dictionary-es", set "words": "node_modules/dictionary-es/index.dic", and set "locale": "es". ' +
  'The action installs nothing, so for it copy that file beside the game file, name the copy in "words", and commit it.';

/** A mistake in a game file or its lists. The message says more than a setting's own would. */
export class GameFileError extends InputError {}

/** A built-in game by its id, or else the game in a file. Paths count from `folder`. */
export function findGame(nameOrFile: string, folder = '.'): Game {
  const text = nameOrFile.trim();
  if (isBuiltIn({ id: text.toLowerCase() })) return parseGame(text);
  const file = path.resolve(folder, text);
  if (/[/\\.]/.test(text) || isFile(file)) return readGameFile(file);
  const ids = GAMES.map(({ id }) => id).join(', ');
  throw new InputError(`${quote(text)} is not a game; choose from ${ids}, or give a game file.`);
}

/** Games with commas or lines between them, each once, in the order given. Ids can also have spaces. */
export function findGames(text: string, folder = '.'): Game[] {
  const split = (part: string, ...separators: RegExp[]): string[] => {
    const [separator, ...finer] = separators;
    const isWhole =
      !separator ||
      isFile(path.resolve(folder, part.trim())) ||
      (finer.length === 0 && /[/\\.]/.test(part));
    return isWhole
      ? [part.trim()]
      : part
          .split(separator)
          .filter((each) => each.trim())
          .flatMap((each) => split(each, ...finer));
  };
  const names = split(text, /[\r\n]/, /,/, /\s/);
  const games = (names.length > 0 ? names : [text]).map((name) => findGame(name, folder));
  return games.filter((game, at) => {
    const first = games.findIndex(({ id }) => id === game.id);
    if (games[first]!.source?.file === game.source?.file) return first === at;
    throw new GameFileError(
      `Two game files have the id "${game.id}"; set another "id" in ${game.source!.file}.`,
    );
  });
}

export function readGameFile(file: string): Game {
  return reportingMistakes(file, () => {
    const fields = parseFields(readText(file, MAX_MEGABYTES));
    return gameFrom(file, { id: idFrom(file), name: fields.id ?? nameFrom(file), ...fields });
  });
}

/** The game that has this list of words, and nothing else. */
export function gameOfWords(file: string): Game {
  const id = idFrom(file);
  const fields = { id: isBuiltIn({ id }) ? `${id}-words` : id, name: nameFrom(file) };
  return reportingMistakes(file, () => gameFrom(file, { ...fields, words: path.basename(file) }));
}

function reportingMistakes(file: string, read: () => Game): Game {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new GameFileError(
      error.message.startsWith(`Cannot read ${file}`)
        ? error.message
        : `In ${file}, ${error.message}`,
    );
  }
}

function parseFields(text: string): Record<string, unknown> {
  const example = 'write a game file as in { "words": "words.txt" }';
  let fields: unknown;
  try {
    fields = JSON5.parse(text);
  } catch (error) {
    if (/^[\p{L}\p{M}\s]+$/u.test(text))
      throw new InputError(`there is a list of words, not a game; ${example}.`);
    throw new InputError(
      `the JSON is broken (${messageOf(error).replace('JSON5: ', '')}); ${example}.`,
    );
  }
  if (typeof fields === 'object' && fields && !Array.isArray(fields)) return { ...fields };
  throw new InputError(`there is no JSON object; ${example}.`);
}

function gameFrom(file: string, { words, answers, ...fields }: Record<string, unknown>): Game {
  const shape = describedGame(fields);
  function listAt(field: string, name: unknown) {
    if (name === undefined) throw new InputError(NO_LIST);
    if (typeof name !== 'string' || name.trim() === '')
      throw new InputError(
        `"${field}" must be the path of a list of words, such as "${field}.txt".`,
      );
    const list = withErrorPrefix(`"${field}": `, () =>
      readWordList(path.resolve(path.dirname(file), name), shape),
    );
    if (list.words.size === 0) throw noWordError(field, shape, list.otherLengths);
    return list;
  }
  const guesses = listAt('words', words);
  const likely = answers === undefined ? undefined : listAt('answers', answers);
  const game = withWords(shape, { words: guesses.words, answers: likely?.words });
  const source = { file: path.resolve(file), notes: [...guesses.notes, ...(likely?.notes ?? [])] };
  return { ...game, source };
}

function nameFrom(file: string): string {
  return path
    .parse(file)
    .name.normalize()
    .replace(/\p{Cc}/gu, ' ')
    .slice(0, 60);
}

function idFrom(file: string): string {
  const parts = nameFrom(file)
    .toLowerCase()
    .match(/[\p{Ll}\p{Lo}\d][\p{Ll}\p{Lo}\p{M}\d_]*/gu);
  return parts?.join('-').slice(0, 40) ?? 'game';
}
