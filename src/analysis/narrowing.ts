// How the pattern and the words left narrowed in a recorded game, row by row.
import { isSolved, type Boards } from '../game/boards';
import type { Row } from '../game/colours';
import type { Writing } from '../game/games';
import { looseFacts } from '../solver/loose-repeats';
import { knowledgeFrom, patternFor } from '../solver/pattern';

/** What was known of one board after some of its rows. */
export interface Step {
  readonly pattern: RegExp;
  /** The letters that each position can still hold. */
  readonly allowed: readonly ReadonlySet<string>[];
  /** Zero if the words lack the answer. Undefined if there are none, or the colours make no sense. */
  readonly wordsLeft: number | undefined;
}

/** For each attempt and board: the step before its first row, and then the one after each row. */
export function narrowing(
  game: Writing,
  words: readonly string[],
  attempts: readonly Boards[],
): Step[][][] {
  return attempts.map((boards, attempt) =>
    boards.map((rows, board) => {
      const rowsIn = (some: readonly Boards[]) => some.map((each) => each[board]!);
      const answer = rowsIn(attempts.slice(attempt)).find(isSolved)?.at(-1)!.guess;
      const readings = readingsOf(game, rowsIn(attempts.slice(0, attempt)).flat());
      const fitting = (some: readonly string[]) =>
        readings.find((read) => {
          const { pattern } = read(rows);
          return some.some((word) => pattern.test(word));
        });
      // Without a win of its own, an attempt may have had another answer than the next one.
      const reading =
        fitting(answer ? [answer] : []) ?? (isSolved(rows) ? undefined : fitting(words));
      const hasCounts = words.length > 0 && (reading !== undefined || !isSolved(rows));

      let left = words;
      return Array.from({ length: rows.length + 1 }, (_, turns) => {
        const known = (reading ?? readings.at(-1)!)(rows.slice(0, turns));
        left = left.filter((word) => known.pattern.test(word));
        return { ...known, wordsLeft: hasCounts ? left.length : undefined };
      });
    }),
  );
}

/**
 * The ways to read a board's rows, the usual one first. A page may colour repeated letters wrongly,
 * and it may draw a new answer for a retry, which the earlier rows then say nothing about.
 */
function readingsOf(game: Writing, earlier: readonly Row[]) {
  return [earlier, []].flatMap((before) =>
    [false, true].map((isLoose) => (rows: readonly Row[]) => {
      const seen = [...before, ...rows];
      const [strict, facts] = isLoose ? [[], looseFacts(seen)] : [seen, []];
      return {
        pattern: patternFor(game, strict, facts),
        allowed: knowledgeFrom(game, strict, facts).allowed,
      };
    }),
  );
}
