import { percentage } from '../common/wording';
import type { Game } from '../game/games';
import { ORDINALS } from '../game/hard-mode';
import { capitals } from '../game/letters';
import { knowledgeFrom, type Knowledge } from '../solver/pattern';
import type { Candidate } from '../solver/prior';
import type { Adviser } from './adviser';
import { onBoard, type Clues } from './clues';
import { wordsLeft } from './words-left';

/** That the answer has a letter, perhaps at a position, and the chance of that. */
interface Claim {
  readonly letter: string;
  readonly position?: number;
  readonly chance: number;
}

export const NO_MORE_HINTS = 'Another letter would give the word away.';

/** With all its letters known, a word with fewer open places than this is as good as told. */
const MIN_PLACES_TO_ARRANGE = 3;

/**
 * Sentences to reveal one by one: how many words are left, a letter that has not been found, and
 * then letters in their places. They never complete the word. With several boards, the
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
  const claims = withoutSpoilers(
    [...newLetter(candidates, known), ...placedLetters(candidates, known)],
    known,
  );
  const sentences = claims.map((claim) => sentence(game, claim, known));
  return [counts.join(' '), ...sentences.map((each) => onBoard(boards, board, each))];
}

function newLetter(candidates: readonly Candidate[], { min }: Knowledge): Claim[] {
  return likeliest(candidates, (word) =>
    [...new Set(word)].filter((letter) => word.split(letter).length - 1 > (min.get(letter) ?? 0)),
  );
}

function placedLetters(candidates: readonly Candidate[], { allowed }: Knowledge): Claim[] {
  return [...allowed.keys()]
    .filter((position) => allowed[position]!.size > 1)
    .flatMap((position) =>
      likeliest(candidates, (word) => [word[position]!]).map((claim) => ({ ...claim, position })),
    )
    .sort((one, other) => other.chance - one.chance);
}

/** Leaves out each claim that would give the player the word's last letter, or its order. */
function withoutSpoilers(claims: readonly Claim[], { allowed, min }: Knowledge): Claim[] {
  const greens = allowed.flatMap((letters) => (letters.size === 1 ? [...letters] : []));
  const found = [...min].map(([letter, copies]) => letter.repeat(copies)).join('');
  let unplaced = greens.reduce((rest, green) => rest.replace(green, ''), found);
  let open = allowed.length - greens.length;
  return claims.filter(({ letter, position }) => {
    const isNew = position === undefined || !unplaced.includes(letter);
    const unknown = open - unplaced.length;
    if (isNew ? unknown <= 1 : unknown === 0 && open <= MIN_PLACES_TO_ARRANGE) return false;
    unplaced = position === undefined ? unplaced + letter : unplaced.replace(letter, '');
    if (position !== undefined) open--;
    return true;
  });
}

/** The likeliest of all the letters that `lettersOf` picks from the words, if it picks any. */
function likeliest(
  candidates: readonly Candidate[],
  lettersOf: (word: string) => string[],
): Claim[] {
  const holders = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    for (const letter of lettersOf(candidate.word)) {
      if (!holders.has(letter)) holders.set(letter, []);
      holders.get(letter)!.push(candidate);
    }
  }
  const chanceOf = (words: readonly Candidate[]) =>
    words.length === candidates.length ? 1 : words.reduce((sum, each) => sum + each.probability, 0);
  return [...holders]
    .map(([letter, words]) => ({ letter, chance: chanceOf(words) }))
    .sort((one, other) => other.chance - one.chance)
    .slice(0, 1);
}

function sentence(game: Game, { letter, position, chance }: Claim, { min }: Knowledge): string {
  const text =
    position === undefined
      ? `${min.has(letter) ? 'another' : 'the letter'} ${capitals(letter, game)}`
      : `${capitals(letter, game)} as its ${ORDINALS[position]} letter`;
  if (chance === 1) return `The word has ${text}.`;
  return `The word ${chance > 0.5 ? 'probably has' : 'may have'} ${text} (${percentage(chance)}).`;
}
