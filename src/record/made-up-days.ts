// Days that nobody has played, for a look at the section before there is a record.
import { seededRandom, shuffled } from '../common/random';
import { boardsOf } from '../game/boards';
import { addDays } from '../game/calendar';
import type { Game } from '../game/games';
import { patternFor } from '../solver/pattern';
import { dayFrom, type DayRecord } from './day-record';

const MAX_WORDS = 1000;
/** One day in so many is missed, so that the streak and the calendar have something to show. */
const MISSED_DAY = 47;

/** Wins up to a date, by a player who picks any word that fits. They are the same at every call. */
export function madeUpDays(game: Game, words: readonly string[], count: number, lastDate: string) {
  const random = seededRandom(game.id);
  const pool = shuffled(words, random).slice(0, MAX_WORDS);
  const pick = (some: readonly string[]) => some[Math.floor(random() * some.length)]!;
  const ages = [...Array(count).keys()].filter((age) => (age + 26) % MISSED_DAY !== 0);
  const days = ages.map((age): DayRecord => {
    const answers = shuffled(pool, random).slice(0, game.boards);
    const guesses: string[] = [];
    let open = answers;
    while (open.length > 0) {
      const pattern = patternFor(game, boardsOf(guesses, open)[0]!);
      const hasTurnsToSpare = game.turns - guesses.length > open.length;
      guesses.push(hasTurnsToSpare ? pick(pool.filter((word) => pattern.test(word))) : open[0]!);
      open = open.filter((word) => word !== guesses.at(-1));
    }
    return dayFrom({ game, date: addDays(lastDate, -age), attempts: [boardsOf(guesses, answers)] });
  });
  return days.reverse();
}
