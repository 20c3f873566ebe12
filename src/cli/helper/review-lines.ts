import type { Review, ReviewedBoard, ReviewedTurn } from '../../analysis/review';
import {
  describeBoard,
  describeFewWords,
  remarksOn,
  remarksOnGame,
  type Remark,
} from '../../analysis/review-text';
import { formatNumber } from '../../common/wording';
import { ALL_GREEN } from '../../game/colours';
import type { Game } from '../../game/games';
import { bold, dim, sideBySide, tiles, wrapped } from '../shared/format';

const INDENT = '   ';
const LABEL_WIDTH = 7;

/** One turn of a review, and an empty line. */
export function turnLines(game: Game, turn: ReviewedTurn, index: number): string[] {
  const { guess, boards } = turn;
  const head =
    game.boards === 1
      ? [`${index + 1}  ${tiles(turn)}  ${describeBoard(boards[0]!)}`]
      : [
          bold(`${index + 1}  ${guess.toUpperCase()}`),
          ...sideBySide(boards.map((board) => boardBlock(guess, board))),
        ];
  const fewWords = boards
    .filter(({ words }) => words.length > 0)
    .map((board): Remark => {
      const place = game.boards > 1 ? `Board ${board.board + 1}: ` : '';
      return ['Left', place + describeFewWords(board)];
    });
  return [...head, ...remarkLines([...fewWords, ...remarksOn(turn)], INDENT), ''];
}

export function summaryLines(review: Review): string[] {
  return remarkLines(remarksOnGame(review), '');
}

function boardBlock(guess: string, reviewed: ReviewedBoard): string[] {
  const { board, colours, wordsBefore, wordsLeft } = reviewed;
  const left = `${formatNumber(wordsLeft)} of ${formatNumber(wordsBefore)}`;
  return [
    dim(`Board ${board + 1}`),
    tiles({ guess, colours }, ''),
    colours === ALL_GREEN ? 'solved' : left,
  ];
}

function remarkLines(remarks: readonly Remark[], indent: string): string[] {
  return remarks.flatMap(([label, text]) => wrapped(text, indent + dim(label.padEnd(LABEL_WIDTH))));
}
