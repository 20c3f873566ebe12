import { InputError } from '../../common/errors';
import { quote } from '../../common/wording';
import { parseGame, WORDLE, type Game } from '../../game/games';
import { queryOf, QueryReader } from '../parts/query';

/** The dates of each game that was played, oldest first. */
type Played = ReadonlyMap<Game, readonly { readonly date: string }[]>;

export function linkTo(game: Game, date?: string): string {
  return queryOf({ game: game.id !== WORDLE.id && game.id, day: date ?? false });
}

/** The game and day that a link asks for, or else the first game's latest day. */
export function readLink(query: string, played: Played) {
  const link = new QueryReader(query);

  function playedGame(text: string): Game {
    const game = [...played.keys()].find(({ id }) => id === text.trim().toLowerCase());
    if (game) return game;
    throw new InputError(`The bot has not played ${parseGame(text).name}.`);
  }
  const game = link.read('game', playedGame) ?? [...played.keys()][0]!;
  const days = played.get(game)!;

  function playedDate(text: string): string {
    if (days.some(({ date }) => date === text)) return text;
    throw new InputError(`There is no game of ${quote(text)}; this is the latest.`);
  }
  const date = link.read('day', playedDate) ?? days.at(-1)!.date;
  return { game, date, problem: link.problem };
}
