import { checkHeight } from '../../analysis/draw';
import { parseGrid } from '../../game/grid';
import { parseWord } from '../../game/parse';
import { queryOf, QueryReader } from '../parts/query';

/** An answer that can paint every starter picture. */
export const SAMPLE_ANSWER = 'could';

export const STARTERS = {
  Blank: ['bbbbb', 'bbbbb', 'bbbbb', 'bbbbb', 'bbbbb', 'bbbbb'],
  Duck: ['ygbbb', 'bgbbg', 'bgggg', 'bgggb', 'bbbbb', 'ggggg'],
  Heart: ['bybyb', 'ybyby', 'ybbby', 'bybyb', 'bbybb', 'bbbbb'],
  Smile: ['bbbbb', 'bybyb', 'bbbbb', 'gbbbg', 'bgggb', 'bbbbb'],
  Tree: ['bbybb', 'bbgbb', 'bgggb', 'bgggb', 'bbybb', 'ggggg'],
  Flower: ['bbybb', 'bybyb', 'bbybb', 'bbgbb', 'bgggb', 'bbgbb'],
};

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
