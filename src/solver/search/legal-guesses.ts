import type { Row } from '../../game/colours';
import { hardModeRule } from '../../game/hard-mode';
import { decodeColours } from '../colour-rows';
import { Columns } from './scorer';

/** The probes that may be played at one point of a game. */
export interface LegalGuesses {
  /** Equal for equal lists. */
  readonly key: string;
  list(): Int32Array;
  /** Those that are left once a guess has got its colours. */
  after(guess: string, code: number): LegalGuesses;
}

export function normalGuesses(probes: Int32Array): LegalGuesses {
  const legal: LegalGuesses = { key: '', list: () => probes, after: () => legal };
  return legal;
}

/** Lists are made only when they are asked for, and once for all the rows that demand the same. */
export function hardGuesses({ words }: Columns, probes: Int32Array): LegalGuesses {
  const known = new Map<string, LegalGuesses>();
  const letterSets: number[] = [];

  function obeying(row: Row, guesses: Int32Array): Int32Array {
    const violationOf = hardModeRule([row]);
    // The rule is slow, and most guesses can be turned away just for lacking a letter.
    const needed = letterSet(row.guess, row.colours);
    const kept: number[] = [];
    for (const guess of guesses) {
      const letters = (letterSets[guess] ??= letterSet(words[guess]!));
      if ((letters & needed) === needed && !violationOf(words[guess]!)) kept.push(guess);
    }
    return Int32Array.from(kept);
  }

  function create(key: string, makeList: () => Int32Array): LegalGuesses {
    let made: Int32Array | undefined;
    const list = () => (made ??= makeList());
    function after(guess: string, code: number): LegalGuesses {
      const row = { guess, colours: decodeColours(code, guess.length) };
      const demands = demandsOf(row);
      let next = known.get(demands);
      // A legal guess repeats all that was found before, so each list is part of the one before it.
      if (!next) known.set(demands, (next = create(demands, () => obeying(row, list()))));
      return next;
    }
    return { key, list, after };
  }

  return create('', () => probes);
}

/** The greens in place, then the yellows in order of the alphabet: `..a.e` and `st`. */
function demandsOf({ guess, colours }: Row): string {
  const letters = [...guess];
  const greens = letters.map((letter, position) => (colours[position] === 'g' ? letter : '.'));
  const yellows = letters.filter((_, position) => colours[position] === 'y');
  return greens.join('') + yellows.sort().join('');
}

/** A bit for each letter of the word that is not grey. In a large alphabet, some share one. */
function letterSet(word: string, colours = ''): number {
  let letters = 0;
  for (let position = 0; position < word.length; position++) {
    if (colours[position] !== 'b') letters |= 1 << (word.charCodeAt(position) % 32);
  }
  return letters;
}
