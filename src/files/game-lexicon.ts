// The words of any game, with a memory on disk for the openers of games that have their own.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { memoised } from '../common/memoised';
import type { Game } from '../game/games';
import { ownLexicon, type Lexicon, type OpenerMemory } from '../solver/lexicon';
import { loadLexicon } from './package-files';
import { userFolder } from './user-folder';
import { writeAtomically } from './write-file';

/** Raise it when the search would choose other openers. */
const SEARCH_VERSION = 1;

const ownLexiconOf = memoised((game: Game) => ({ ...ownLexicon(game), remember: memoryOf(game) }));

export function lexiconOf(game: Game): Lexicon {
  return game.words ? ownLexiconOf(game) : loadLexicon();
}

/** A file that cannot be read or written costs only the time of another search. */
function memoryOf({ words, answers, weights }: Game): OpenerMemory {
  return (key, search) => {
    const hash = createHash('sha256').update(
      JSON.stringify([SEARCH_VERSION, key, words, answers, weights]),
    );
    const file = path.join(userFolder(), 'openers', `${hash.digest('hex').slice(0, 24)}.json`);
    try {
      const remembered = JSON.parse(readFileSync(file, 'utf8')) as ReturnType<typeof search>;
      if (remembered.every(({ word }) => words!.includes(word))) return remembered;
    } catch {
      // It is searched for below.
    }
    const found = search();
    try {
      writeAtomically(file, JSON.stringify(found));
    } catch {
      // It is searched for again next time.
    }
    return found;
  };
}
