import type { Attempt } from '../../src/cypress/attempt';
import { rowOf, type Row } from '../../src/game/colours';

/** Gives a guess its colours after these rows, or undefined to refuse it without a reason. */
type Rule = (guess: string, answer: string, rows: readonly Row[]) => Row | undefined;

/** A page that is only its rule, with some words played on it already. */
export function simulatedPage(
  answer: string,
  played: readonly string[],
  rule: Rule = rowOf,
  rowsDrawn: (played: number) => number = () => Infinity,
): Attempt {
  const rows = played.map((guess) => rowOf(guess, answer));
  const make = ({ word }: { word?: string }) => {
    if (!word) return { kind: 'second look', boards: [[...rows]] };
    const row = rule(word, answer, rows);
    if (row) rows.push(row);
    const refusal = row ? undefined : 'no reason given';
    return { kind: 'reply', word, boards: [[...rows]], refusal, form: 'markup' };
  };
  const open = () => ({ kind: 'opening', boards: [[...rows]], hard: false });
  const survey = () => ({ controls: [], unmatched: [] });
  const size = { rowsAtFirst: rowsDrawn(0), rowsDrawn: () => rowsDrawn(rows.length) };
  return { open, make, survey, ...size } as unknown as Attempt;
}
