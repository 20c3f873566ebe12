import { percentage } from '../common/wording';
import type { Game } from '../game/games';
import { ORDINALS } from '../game/hard-mode';
import { capitals } from '../game/letters';
import { knowledgeFrom, type Knowledge } from '../solver/pattern';
import type { Candidate } from '../solver/prior';
import type { Adviser } from './adviser';
import { onBoard, type Clues } from './clues';
import { wordsLeft } from './words-left';

/** Something that may be true of the answer, and its chance. */
interface Claim {
  readonly text: string;
  readonly chance: number;
}

/**
 * Sentences to reveal one by one: how many words are left, a letter that has not been found, and
 * then letters in their places. One place is always left for the player. With several boards, the
 * letters are for the one that is nearest to being solved.
 */
export function hintsFor(adviser: Adviser, clues: Clues): string[] {
  const { boards, facts } = clues;
  const open = wordsLeft(adviser, clues)
    .map((left, board) => ({ ...left, board }))
    .filter(({ solved }) => !solved);
  if (open.length === 0) return [];
  const counts = open.map(({ summary, board }) =>
    boards.length > 1 ? `Board ${board + 1}: ${summary}.` : `Left: ${summary}.`,
  );
  const chanceOf = ({ candidates }: (typeof open)[number]) => candidates[0]?.probability ?? 0;
  const { board, candidates } = open.sort((one, other) => chanceOf(other) - chanceOf(one))[0]!;
  const { game } = adviser.options;
  const known = knowledgeFrom(game, boards[board]!, facts);
  const claims = [...newLetter(game, candidates, known), ...placedLetters(game, candidates, known)];
  return [counts.join(' '), ...claims.map((claim) => onBoard(boards, board, sentence(claim)))];
}

function newLetter(game: Game, candidates: readonly Candidate[], { fewest }: Knowledge): Claim[] {
  return likeliest(candidates, (word) =>
    [...new Set(word)]
      .filter((letter) => word.split(letter).length - 1 > (fewest.get(letter) ?? 0))
      .map(
        (letter) => `${fewest.has(letter) ? 'another' : 'the letter'} ${capitals(letter, game)}`,
      ),
  );
}

function placedLetters(
  game: Game,
  candidates: readonly Candidate[],
  { allowed }: Knowledge,
): Claim[] {
  return [...allowed.keys()]
    .filter((position) => allowed[position]!.size > 1)
    .flatMap((position) =>
      likeliest(candidates, (word) => [
        `${capitals(word[position]!, game)} as its ${ORDINALS[position]} letter`,
      ]),
    )
    .sort((one, other) => other.chance - one.chance)
    .slice(0, -1);
}

/** The likeliest of all that `claimsAbout` says about the words, if it says anything. */
function likeliest(
  candidates: readonly Candidate[],
  claimsAbout: (word: string) => string[],
): Claim[] {
  const holders = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    for (const text of claimsAbout(candidate.word)) {
      if (!holders.has(text)) holders.set(text, []);
      holders.get(text)!.push(candidate);
    }
  }
  const chanceOf = (words: readonly Candidate[]) =>
    words.length === candidates.length ? 1 : words.reduce((sum, each) => sum + each.probability, 0);
  return [...holders]
    .map(([text, words]) => ({ text, chance: chanceOf(words) }))
    .sort((one, other) => other.chance - one.chance)
    .slice(0, 1);
}

function sentence({ text, chance }: Claim): string {
  if (chance === 1) return `The word has ${text}.`;
  return `The word ${chance > 0.5 ? 'probably has' : 'may have'} ${text} (${percentage(chance)}).`;
}
