// How often `checkColours` passes on a page whose colours are right.
import type { Attempt } from '../../src/cypress/attempt';
import { playToWin } from '../../src/cypress/open-game';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf } from '../../src/game/boards';
import { WORDLE } from '../../src/game/games';
import { checkOptions, solverEntries } from '../../src/library/options';
import { Player } from '../../src/solver/player';
import { printHeading, printRow } from './table';

const EVERY = 8;

function pageWith(answer: string, played: readonly string[]): Attempt {
  const guesses = [...played];
  const boards = () => boardsOf(guesses, [answer]);
  const make = ({ word }: { word?: string }) => {
    if (!word) return { kind: 'second look', boards: boards() };
    guesses.push(word);
    return { kind: 'reply', word, boards: boards(), form: 'markup' };
  };
  const open = () => ({ kind: 'opening', boards: boards(), hard: false });
  return { open, make, survey: () => ({ controls: [] }) } as unknown as Attempt;
}

export async function colours(): Promise<void> {
  const lexicon = loadLexicon();
  const player = new Player(checkOptions({ lexicon }, WORDLE, solverEntries(WORDLE)));
  const options = { game: WORDLE, lexicon, hard: false, checkColours: true, opener: [] };
  const answers = [...lexicon.classic].filter((_, at) => at % EVERY === 0);
  printHeading('Played before', 'Games', 'Passed');
  for (const played of [[], ['crane']]) {
    let passed = 0;
    for (const answer of answers) {
      const game = playToWin(pageWith(answer, played), { ...options, playerIn: () => player });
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
