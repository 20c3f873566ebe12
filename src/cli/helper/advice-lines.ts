import type { Adviser } from '../../analysis/adviser';
import { turnsLeft, type AdvisedGuess, type BestGuesses } from '../../analysis/best-guesses';
import type { Clues } from '../../analysis/clues';
import { isDeadEnd, type ShownWord, type WordsLeft } from '../../analysis/words-left';
import { formatNumber, percentage } from '../../common/wording';
import { guessesOf, isWon } from '../../game/boards';
import { COLOUR_NAMES, type Fact } from '../../game/colours';
import type { Game } from '../../game/games';
import { capitals } from '../../game/letters';
import { boardLines, bold, dim, sideBySide, table, tiles, wrapped } from '../shared/format';

const MAX_SHOWN = 5;
/** With several boards, each lists this many words. */
const MAX_ON_A_BOARD = 3;

/** The tiles so far, with the lines that `below` gives under each of several boards. */
export function clueLines(game: Game, clues: Clues, below?: (board: number) => string[]): string[] {
  const { boards, facts = [] } = clues;
  const lines =
    boards.length > 1
      ? boardLines(game, boards, below)
      : boards[0]!.map((row, index) => `${index + 1}  ${tiles(game, row)}`);
  if (facts.length > 0) lines.push(`   ${facts.map((fact) => formatFact(fact, game)).join(', ')}`);
  if (lines.length > 0) lines.push('');
  return isWon(boards) ? [...lines, `Solved in ${guessesOf(boards).length}.`] : lines;
}

/** The boards, the words left, and the best guesses. */
export function adviceLines(
  adviser: Adviser,
  clues: Clues,
  { left, guesses }: { left: readonly WordsLeft[]; guesses: BestGuesses },
): string[] {
  const lines = clueLines(adviser.options.game, clues, (board) => linesBelow(left[board]!));
  if (isWon(clues.boards)) return lines;
  // The chances of a word from beyond the bank rest on too much guesswork to show.
  const blocks = [guessLines(guesses, turnsLeft(adviser, clues) > 0 && !left.some(isDeadEnd))];
  if (left.length === 1) {
    const { pattern, summary, shown } = left[0]!;
    lines.push(`Pattern     ${pattern}`, `Words left  ${summary}`, '');
    if (shown.length > 0)
      blocks.push([dim('Likeliest'), ...shown.slice(0, MAX_SHOWN).map(wordLine)]);
  }
  return [...lines, ...sideBySide(blocks), ...guesses.notes.flatMap((each) => wrapped(each))];
}

/** Every word that may be listed, board by board. */
export function listLines(left: readonly WordsLeft[]): string[] {
  return left.flatMap(({ solved, shown, candidates, summary }, board) => {
    if (solved) return [];
    const label = left.length > 1 ? `Board ${board + 1}  ` : '';
    if (shown.length === 0) return `${label}${summary}`;
    const hidden = candidates.length - shown.length;
    const rest = hidden > 0 ? ` (and ${formatNumber(hidden)} offensive)` : '';
    return wrapped(shown.map(({ word }) => word).join(' ') + rest, label);
  });
}

function linesBelow({ solved, summary, shown }: WordsLeft): string[] {
  if (solved) return [dim('solved')];
  // The two halves of the summary get a line each, so that a board is no wider than its tiles.
  const [count = '', likely] = summary.split(/(?<=,) /);
  return [count, ...(likely ? [likely] : []), ...shown.slice(0, MAX_ON_A_BOARD).map(wordLine)];
}

function wordLine({ word, probability, isLikely, isOldAnswer, lastUsed }: ShownWord): string {
  const use = isOldAnswer ? `  used ${lastUsed ?? 'before'}` : '';
  const line = `${word} ${percentage(probability).padStart(6)}${use}`;
  return isLikely ? line : dim(line);
}

function guessLines({ suggestions }: BestGuesses, hasFigures: boolean): string[] {
  if (suggestions.length === 0) return [];
  const columns: [string, (guess: AdvisedGuess) => string | false | undefined][] = [
    ['Score', ({ score }) => score?.toFixed(2)],
    ['Turns', ({ turnsToPlay }) => hasFigures && turnsToPlay?.toFixed(2)],
    ['Win', ({ winChance }) => hasFigures && winChance !== undefined && percentage(winChance)],
    ['Answer?', ({ probability }) => probability > 0 && percentage(probability)],
    ['From', ({ source }) => source],
    ['Used', ({ isOldAnswer, lastUsed }) => isOldAnswer && (lastUsed ?? 'before')],
  ];
  const filled = columns.filter(([, cellOf]) => suggestions.some(cellOf));
  const [heading, first, ...others] = table([
    ['Best guesses', ...filled.map(([title]) => title)],
    ...suggestions.map((guess) => [guess.word, ...filled.map(([, cellOf]) => cellOf(guess) || '')]),
  ]);
  return [dim(heading!), bold(first!), ...others];
}

/** As it is typed: `green B1`, `grey E`. */
function formatFact(fact: Fact, game: Game): string {
  const position = fact.colour === 'b' ? '' : fact.position + 1;
  return `${COLOUR_NAMES[fact.colour]} ${capitals(fact.letter, game)}${position}`;
}
