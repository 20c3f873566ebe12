import { boardsOf, guessesOf } from '../../game/boards';
import type { Game } from '../../game/games';
import { answersOf, dayFrom, type DayRecord } from '../../record/day-record';

/** A day as the site carries it. Most need only their words, which take a third of the room. */
export type PackedDay = Pick<DayRecord, 'date' | 'hard' | 'practice'> &
  (
    | { readonly guesses: readonly string[][]; readonly answers: readonly string[] }
    | Pick<DayRecord, 'attempts'>
  );

export function packDay(day: DayRecord): PackedDay {
  const { game, date, hard, practice, attempts } = day;
  const heading = { date, ...(hard && { hard }), ...(practice && { practice }) };
  const words = { ...heading, guesses: attempts.map(guessesOf), answers: answersOf(day) ?? [] };
  const isWhole = JSON.stringify(unpackDay(game, words).attempts) === JSON.stringify(attempts);
  return isWhole ? words : { ...heading, attempts };
}

export function unpackDay(game: Game, day: PackedDay): DayRecord {
  if ('attempts' in day) return dayFrom({ game, ...day });
  const { guesses, answers, ...heading } = day;
  return dayFrom({ game, ...heading, attempts: guesses.map((each) => boardsOf(each, answers)) });
}
