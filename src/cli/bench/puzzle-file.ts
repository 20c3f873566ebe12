import type { Puzzle } from '../../analysis/bench';
import { InputError, withErrorPrefix } from '../../common/errors';
import { quote } from '../../common/wording';
import { readText } from '../../files/read-text';
import { readTables } from '../../files/table/read-tables';
import { placeOf, type TableRow } from '../../files/table/table';
import { isWord } from '../../game/colours';
import type { Game } from '../../game/games';
import { parseWord } from '../../game/parse';
import { checkAnswers } from '../../game/replay';
import { note } from '../shared/output';

const MOST_GAMES_MEGABYTES = 8;
const SEPARATORS = /[\s,;|"'“”‘’\u200b\ufeff]+/;

/**
 * A game a row, with commas or the like between its answers. Numbers, dates and comments are
 * passed over. So are the rows above the first game, with a note.
 */
export function readPuzzles(file: string, game: Game): Puzzle[] {
  const text = readText(file, MOST_GAMES_MEGABYTES);
  const puzzles: Puzzle[] = [];
  for (const table of withErrorPrefix(`In ${file}, `, () => readTables(text))) {
    const noteHeading = (row: TableRow) =>
      note(`Note: ${placeOf(table, row)} of ${file}, ${quote(row.text)}, is taken as a heading.`);
    table.headings.forEach(noteHeading);
    for (const row of table.rows) {
      const fields = fieldsOf(row);
      if (fields.length === 0) continue;
      // `Games` and `Board 1,Board 2` have five-letter words, but are no games.
      const words = new Set(
        fields.filter((field) => isWord(field) && !/^(games|words)$/.test(field)),
      );
      if (puzzles.length === 0 && words.size <= fields.length / 2) noteHeading(row);
      else
        puzzles.push(
          withErrorPrefix(`${file}, ${placeOf(table, row)}: `, () => puzzleOf(game, fields)),
        );
    }
  }
  if (puzzles.length > 0) return puzzles;
  throw new InputError(`${file} has no games; write one a line, with commas between its answers.`);
}

function fieldsOf({ text }: TableRow): string[] {
  return text
    .replace(/\s#(?!\d).*/, '')
    .toLowerCase()
    .split(SEPARATORS)
    .filter((field) => /\p{L}/u.test(field));
}

function puzzleOf(game: Game, fields: readonly string[]): Puzzle {
  const answers = fields.map(parseWord);
  checkAnswers(game, answers);
  return { answers };
}
