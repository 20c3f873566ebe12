import { parseWord } from '../../game/parse';
import { parseGrid } from '../../game/grid';
import { checkHeight } from '../../analysis/draw';
import { queryOf, QueryReader } from '../parts/query';
import { SAMPLE_ANSWER, STARTERS } from './starters';

/** The drawing board's whole state. */
export interface Drawing {
  readonly picture: readonly string[];
  readonly answer: string;
  readonly seed: string;
}

export function linkTo({ picture, answer, seed }: Drawing): string {
  return queryOf({ picture: picture.join(','), answer, seed });
}

export function readLink(query: string): { drawing: Drawing; problem: string | undefined } {
  const link = new QueryReader(query);
  const drawing = {
    picture: link.read('picture', (text) => wholeRows(link, text)) ?? STARTERS.Duck,
    answer: link.read('answer', parseWord) ?? SAMPLE_ANSWER,
    seed: link.read('seed', String) ?? '',
  };
  return { drawing, problem: link.problem };
}

/** A link that was cut short keeps the rows before the cut. */
function wholeRows(link: QueryReader, text: string): string[] | undefined {
  const beforeCut = text.replace(/,[^,]*$/, '');
  return link.attempt(text, parsePicture) ?? link.attempt(beforeCut, parsePicture);
}

/** Rows of colours or a share grid, filled up to a whole board with grey rows. */
export function parsePicture(text: string): string[] {
  const rows = parseGrid(text);
  checkHeight(rows);
  return [...rows, ...STARTERS.Blank.slice(rows.length)];
}
