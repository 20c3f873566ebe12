import type { Review } from '../../analysis/review';
import {
  describeBoard,
  describeFewWords,
  remarksOn,
  remarksOnGame,
  type Remark,
} from '../../analysis/review-text';
import type { ReviewedBoard, ReviewedTurn } from '../../analysis/review-turn';
import { formatNumber } from '../../common/wording';
import { isAllGreen } from '../../game/colours';
import type { Game } from '../../game/games';
import { capitals } from '../../game/letters';
import { bold, dim, sideBySide, tiles, wrapped } from '../shared/format';

const INDENT = '   ';
const LABEL_WIDTH = 7;

/** One turn of a review, and an empty line. */
export function turnLines(game: Game, turn: ReviewedTurn, index: number): string[] {
  const { guess, boards } = turn;
  const head =
    game.boards === 1
      ? [`${index + 1}  ${tiles(game, turn)}  ${describeBoard(boards[0]!)}`]
      : [
          bold(`${index + 1}  ${capitals(guess, game)}`),
          ...sideBySide(boards.map((board) => boardBlock(game, guess, board))),
        ];
  const fewWords = boards
    .filter(({ words }) => words.length > 0)
    .map((board): Remark => {
      const place = game.boards > 1 ? `Board ${board.board + 1}: ` : '';
      return ['Left', place + describeFewWords(board)];
    });
  return [...head, ...remarkLines([...fewWords, ...remarksOn(turn, game)], INDENT), ''];
}

export function summaryLines(review: Review): string[] {
  return remarkLines(remarksOnGame(review), '');
}

function boardBlock(game: Game, guess: string, reviewed: ReviewedBoard): string[] {
  const { board, colours, wordsBefore, wordsLeft } = reviewed;
  const left = `${formatNumber(wordsLeft)} of ${formatNumber(wordsBefore)}`;
  return [
    dim(`Board ${board + 1}`),
    tiles(game, { guess, colours }, ''),
    isAllGreen(colours) ? 'solved' : left,
  ];
}

function remarkLines(remarks: readonly Remark[], indent: string): string[] {
  return remarks.flatMap(([label, text]) => wrapped(text, indent + dim(label.padEnd(LABEL_WIDTH))));
}
