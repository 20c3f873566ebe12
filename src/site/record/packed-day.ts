import { boardsOf, guessesOf } from '../../game/boards';
import type { Game } from '../../game/games';
import { answersOf, dayFrom, type DayRecord } from '../../record/day-record';

/** A day as the site carries it. Most need only their words, which take a third of the room. */
export type PackedDay = {
  readonly date: string;
  readonly hard?: true;
  readonly practice?: true;
} & (
  | { readonly guesses: readonly string[][]; readonly answers: readonly string[] }
  | Pick<DayRecord, 'attempts'>
);

export function packDay(day: DayRecord): PackedDay {
  const { game, date, attempts } = day;
  const heading = {
    date,
    ...(day.hard && { hard: true as const }),
    ...(day.practice && { practice: true as const }),
  };
  const words = { ...heading, guesses: attempts.map(guessesOf), answers: answersOf(day) ?? [] };
  const isWhole = JSON.stringify(unpackDay(game, words).attempts) === JSON.stringify(attempts);
  return isWhole ? words : { ...heading, attempts };
}

export function unpackDay(game: Game, day: PackedDay): DayRecord {
  const attempts =
    'attempts' in day ? day.attempts : day.guesses.map((each) => boardsOf(each, day.answers));
  return dayFrom({
    game,
    date: day.date,
    hard: day.hard ?? false,
    ...(day.practice && { practice: true }),
    attempts,
  });
}
