// From the rows of a game to what a strategy is told.
import { type Row } from '../game/colours';
import { WORDLE } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { seededRandom } from '../common/random';
import type { Lexicon } from './lexicon';
import { patternFor, type Fact } from './pattern';
import type { Candidate, Turn } from './strategies/strategy';

/** The whole state of a game. The solver keeps none, so retrying, resuming and undo are all alike. */
export interface Position {
  /** The rows on the board. */
  readonly rows: readonly Row[];
  /** Rows seen on earlier boards of the same puzzle. They use up no turn on this one. */
  readonly earlierRows?: readonly Row[] | undefined;
  readonly facts?: readonly Fact[] | undefined;
  /** Words that the page would not take. */
  readonly rejected?: readonly string[] | undefined;
}

/** What stays the same all through a game. */
export interface Game {
  readonly lexicon: Lexicon;
  readonly weightOf: (word: string) => number;
  readonly hard: boolean;
  readonly seed: string;
}

export function patternAt({ rows, earlierRows = [], facts }: Position): RegExp {
  return patternFor([...earlierRows, ...rows], facts);
}

export function candidatesAt(position: Position, { lexicon, weightOf }: Game): Candidate[] {
  const fits = patternAt(position);
  const words = lexicon.words.filter(
    (word) => fits.test(word) && !position.rejected?.includes(word),
  );
  const weights = words.map(weightOf);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return words
    .map((word, index) => ({ word, probability: weights[index]! / total }))
    .sort((first, second) => second.probability - first.probability);
}

/** Nothing when no word fits. */
export function turnAt(position: Position, game: Game): Turn | undefined {
  const { rows, earlierRows = [], rejected = [] } = position;
  const { lexicon, hard, seed } = game;
  const candidates = candidatesAt(position, game);
  if (candidates.length === 0) return undefined;
  const complaintAbout = hardModeRule(hard ? rows : []);
  return {
    lexicon,
    candidates,
    guesses: lexicon.words.filter((word) => !complaintAbout(word) && !rejected.includes(word)),
    rows: [...earlierRows, ...rows],
    // Whoever plays on past a full board has started another.
    turnsLeft: WORDLE.turns - (rows.length % WORDLE.turns),
    hard,
    random: seededRandom(`${seed} ${patternAt(position).source}`),
  };
}
