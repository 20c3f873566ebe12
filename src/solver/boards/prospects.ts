import { isSolved } from '../../game/boards';
import type { Lexicon } from '../lexicon';
import type { Candidate } from '../strategies/strategy';
import type { Position } from '../turn';
import { outsidersAt, WEIGHED_SPELLINGS, type Outsider } from './beyond-bank';

/** An open board, and the words that fit it: those of the bank, or else those from beyond it. */
export interface Prospect {
  readonly position: Position;
  /** Never empty. */
  readonly candidates: readonly Candidate[];
  /** The candidates that are known to be words, and not mere spellings. */
  readonly realWords: readonly string[];
  /** Empty while a word of the bank fits. */
  readonly outsiders: readonly Outsider[];
}

/** Nothing for a board that is solved, or that nothing fits. */
export function prospectOf(
  position: Position,
  inBank: readonly Candidate[],
  { lexicon, maySpell }: { lexicon: Lexicon; maySpell: boolean },
): Prospect | undefined {
  if (isSolved(position.rows)) return undefined;
  const outsiders = inBank.length === 0 && maySpell ? outsidersAt(position, lexicon) : [];
  const candidates = [...inBank, ...outsiders.slice(0, WEIGHED_SPELLINGS)];
  const real = [...inBank, ...outsiders.filter(({ source }) => source === 'dictionary')];
  const realWords = real.map(({ word }) => word);
  return candidates.length > 0 ? { position, candidates, realWords, outsiders } : undefined;
}
