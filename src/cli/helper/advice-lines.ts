import { COLOUR_NAMES, isWin } from '../../game/colours';
import { WORDLE } from '../../game/games';
import { formatNumber, percentage } from '../../common/wording';
import type { Advice, Hints } from '../../analysis/advice';
import type { Fact } from '../../solver/pattern';
import type { Suggestion } from '../../solver/strategies/strategy';
import { bold, dim, tiles } from '../shared/style';

const MOST_SHOWN = 5;
const COLUMN_WIDTH = 18;

export const NOTHING_FITS =
  'No known word fits these hints; check the colours, or try a larger dictionary with --words.';

/** The board, the pattern, and the likeliest words beside the best guesses. */
export function adviceLines(hints: Hints, advice: Advice): string[] {
  const { rows, facts } = hints;
  const board = rows.map((row, index) => `${index + 1}  ${tiles(row)}`);
  if (facts.length > 0) board.push(`   ${facts.map(formatFact).join(', ')}`);
  if (board.length > 0) board.push('');

  const winningRow = rows.findIndex(isWin);
  if (winningRow >= 0) return [...board, `Solved in ${winningRow + 1}.`];
  if (rows.length >= WORDLE.turns)
    board.push('The board is full; these guesses are for another try.');
  return [
    ...board,
    `Pattern     ${advice.pattern}`,
    `Words left  ${formatNumber(advice.candidates.length)}`,
    ...(advice.candidates.length > 0 ? ['', ...columns(advice)] : []),
  ];
}

function columns({ candidates, suggestions }: Advice): string[] {
  const likeliest = candidates
    .slice(0, MOST_SHOWN)
    .map(({ word, probability }) => `${word} ${percentage(probability).padStart(6)}`);
  const best = suggestions.slice(0, MOST_SHOWN).map(formatSuggestion);
  const body = Array.from({ length: Math.max(likeliest.length, best.length) }, (_, index) => {
    const guess = best[index] ?? '';
    return (likeliest[index] ?? '').padEnd(COLUMN_WIDTH) + (index === 0 ? bold(guess) : guess);
  });
  return [
    dim(`${'Likeliest'.padEnd(COLUMN_WIDTH)}Best guesses`),
    ...body.map((line) => line.trimEnd()),
  ];
}

function formatSuggestion({ word, expectedTurns }: Suggestion): string {
  return expectedTurns === undefined ? word : `${word}  ${expectedTurns.toFixed(2)} turns expected`;
}

/** As it is typed: `green B1`, `grey E`. */
function formatFact(fact: Fact): string {
  const position = fact.colour === 'b' ? '' : fact.position + 1;
  return `${COLOUR_NAMES[fact.colour]} ${fact.letter.toUpperCase()}${position}`;
}
