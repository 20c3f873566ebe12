// How often `checkColours` passes on a page whose colours are right.
import { playToWin } from '../../src/cypress/open-game';
import { loadLexicon } from '../../src/files/package-files';
import { WORDLE } from '../../src/game/games';
import { checkOptions, solverEntries } from '../../src/library/options';
import { Player } from '../../src/solver/player';
import { simulatedPage } from './simulated-page';
import { printHeading, printRow } from './table';

const EVERY = 8;

export async function colours(): Promise<void> {
  const lexicon = loadLexicon();
  const player = new Player(checkOptions({ lexicon }, WORDLE, solverEntries(WORDLE)));
  const options = { game: WORDLE, lexicon, hard: false, checkColours: true, opener: [] };
  const answers = [...lexicon.classic].filter((_, at) => at % EVERY === 0);
  printHeading('Played before', 'Games', 'Passed');
  for (const played of [[], ['crane']]) {
    let passed = 0;
    for (const answer of answers) {
      const game = playToWin(simulatedPage(answer, played), { ...options, playerIn: () => player });
      passed += await game.then(
        () => 1,
        (error: Error) => {
          if (!/could not be checked/.test(error.message)) console.log(answer, error.message);
          return 0;
        },
      );
    }
    printRow(played.join(' ') || 'nothing', answers.length, passed);
  }
}
