import { checkHeight } from '../../analysis/draw';
import { parseGame, WORDLE, type Game } from '../../game/games';
import { parseGrid } from '../../game/grid';
import { parseWord } from '../../game/parse';
import { queryOf, QueryReader, withoutPunctuation } from '../parts/query';

/** An answer that can paint every starter picture. */
export const SAMPLE_ANSWER = 'could';

/** In a link, in place of an answer that the page is waiting for. */
const UNKNOWN = '-';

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
  readonly game: Game;
  readonly picture: readonly string[];
  readonly answer: string;
  readonly seed: string;
}

export function linkTo({ game, picture, answer, seed }: Drawing): string {
  return queryOf({
    game: game !== WORDLE && game.id,
    picture: picture.join(','),
    answer: answer || UNKNOWN,
    seed,
  });
}

export function readLink(
  query: string,
  games = [WORDLE],
): { drawing: Drawing; problem: string | undefined } {
  const link = new QueryReader(query);
  const game = link.read('game', (id) => parseGame(id, games)) ?? WORDLE;
  const drawing = {
    game,
    picture:
      link.read('picture', (text) => wholeRows(link, text, game)) ??
      (game === WORDLE ? STARTERS.Duck : blankPicture(game)),
    answer:
      link.read('answer', (text) => (text === UNKNOWN ? '' : parseWord(text, game))) ??
      (game === WORDLE ? SAMPLE_ANSWER : ''),
    seed: link.read('seed', withoutPunctuation) ?? '',
  };
  return { drawing, problem: link.problem };
}

/** A link that was cut short keeps the rows before the cut. */
function wholeRows(link: QueryReader, text: string, game: Game): string[] | undefined {
  const parse = (rows: string) => parsePicture(rows, game);
  const beforeCut = text.replace(/,[^,]*$/, '');
  return link.attempt(text, parse) ?? link.attempt(beforeCut, parse);
}

/** Rows of colours or a share grid, filled up to a whole board with grey rows. */
export function parsePicture(text: string, game = WORDLE): string[] {
  const rows = parseGrid(text, game);
  checkHeight(rows, game);
  return [...rows, ...blankPicture(game).slice(rows.length)];
}

function blankPicture({ turns, length }: Game): string[] {
  return Array<string>(turns).fill('b'.repeat(length));
}
