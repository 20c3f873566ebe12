import { checkAnswers } from '../../analysis/bench';
import type { Puzzle } from '../../analysis/bench-result';
import { InputError } from '../../common/errors';
import { quote } from '../../common/quote';
import { readText } from '../../files/read-text';
import { isWord } from '../../game/colours';
import type { Game } from '../../game/games';
import { parseWord } from '../../game/parse';
import { note } from '../shared/output';

const MOST_MEGABYTES = 8;
const SEPARATORS = /[\s,;|"'“”‘’\u200b\ufeff]+/;
/** Words of the bank that are far likelier to head a column than to be the first game's answer. */
const HEADINGS = ['words', 'games'];

/**
 * A game a line, with commas or the like between its answers. Numbers, dates, comments after `#`,
 * and headings above the first game are passed over.
 */
export function readPuzzles(file: string, game: Game): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (const [index, line] of readText(file, MOST_MEGABYTES).split('\n').entries()) {
    const fields = line
      .replace(/(^|\s)#(?!\d).*/, '')
      .toLowerCase()
      .split(SEPARATORS)
      .filter((field) => /\p{L}/u.test(field));
    if (fields.length === 0) continue;
    if (puzzles.length === 0 && isHeading(fields)) {
      note(`Note: line ${index + 1} of ${file}, ${quote(line)}, is taken as a heading.`);
      continue;
    }
    try {
      const answers = fields.map(parseWord);
      checkAnswers(game, answers);
      puzzles.push({ answers });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${file}, line ${index + 1}: ${error.message}`);
    }
  }
  if (puzzles.length > 0) return puzzles;
  throw new InputError(`${file} has no games; write one a line, with commas between its answers.`);
}

function isHeading(fields: readonly string[]): boolean {
  const words = new Set(fields.filter((field) => isWord(field) && !HEADINGS.includes(field)));
  return words.size <= fields.length / 2;
}
