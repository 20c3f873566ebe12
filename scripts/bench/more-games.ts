// The figures for the games with several boards. They need no history.
import { randomPuzzles } from '../../src/analysis/bench';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf } from '../../src/game/boards';
import { GAMES } from '../../src/game/games';
import { formatBoards } from '../../src/game/parse';
import { measureOpeners } from './openers';
import {
  benchRow,
  printBenchHeading,
  printHeading,
  printRow,
  SUGGEST_COLUMNS,
  suggestRow,
} from './table';

const MORE_GAMES = GAMES.filter(({ boards }) => boards > 1);
/** The solver was tuned on other seeds. */
const SEED = '1';
const MAX_GAMES = 2000;
const MAX_BOARDS = 8000;
/** Nothing, a good opener and a dreadful one, and two guesses that leave hard endings. */
const STARTS = [[], ['salet'], ['xylyl'], ['salet', 'corny'], ['xylyl', 'fuzzy', 'mamma', 'queue']];

export function games(): void {
  for (const game of MORE_GAMES) {
    const count = String(Math.min(MAX_GAMES, Math.floor(MAX_BOARDS / game.boards)));
    printBenchHeading(game);
    for (const strategy of ['best', 'entropy', 'frequency', 'random']) {
      benchRow(game, strategy, ['--games', count, '--seed', SEED, '--strategy', strategy]);
    }
  }
}

export function gameTurns(): void {
  printHeading(...SUGGEST_COLUMNS);
  for (const game of MORE_GAMES) {
    const positions = randomPuzzles(game, loadLexicon(), 3, SEED).flatMap(({ answers }) =>
      STARTS.map((guesses) => ['--game', game.id, ...formatBoards(boardsOf(guesses, answers))]),
    );
    suggestRow(game.name, positions);
  }
}

export function openers(): void {
  for (const game of MORE_GAMES) {
    printHeading(`${game.name}'s opener`, 'Mean');
    for (const { word, mean } of measureOpeners(game, loadLexicon()))
      printRow(word, mean.toFixed(3));
  }
}
