// Puts into words which clue of a row rules something out: a guess, or a tile of another row.
import { foundLetters, type Row } from '../game/colours';
import type { Writing } from '../game/games';
import { countedLetter, ORDINALS } from '../game/hard-mode';
import { capitals } from '../game/letters';

/** What a guess or a tile asserts about the answer. What it leaves open is undefined. */
interface Claim {
  /** Whether the letter stands at the position. */
  isAt(letter: string, position: number): boolean | undefined;
  /** The fewest and the most copies of the letter. */
  copiesOf(letter: string): { readonly min: number; readonly max: number };
}

/** The clue of a row that rules a word out, as in `the word has no E`. Undefined if the word fits. */
export function clueAgainstWord(row: Row, word: string, game: Writing): string | undefined {
  return clueAgainst(game, row, {
    isAt: (letter, position) => word[position] === letter,
    copiesOf(letter) {
      const copies = word.split(letter).length - 1;
      return { min: copies, max: copies };
    },
  });
}

/** The clue of a row that rules out a tile of another. Undefined if none does so by itself. */
export function clueAgainstTile(
  row: Row,
  other: Row,
  tile: number,
  game: Writing,
): string | undefined {
  const [own, colour] = [other.guess[tile]!, other.colours[tile]];
  const found = foundLetters(other).get(own) ?? 0;
  return clueAgainst(game, row, {
    isAt(letter, position) {
      if (position !== tile) return undefined;
      if (colour === 'g') return letter === own;
      return letter === own ? false : undefined;
    },
    copiesOf: (letter) => ({
      min: letter === own ? found : 0,
      max: letter === own && colour === 'b' ? found : Infinity,
    }),
  });
}

/** The clues are tried from the plainest to the least plain. */
function clueAgainst(game: Writing, row: Row, claim: Claim): string | undefined {
  const found = foundLetters(row);
  const tiles = [...row.guess].map((letter, position) => ({
    name: capitals(letter, game),
    ordinal: ORDINALS[position]!,
    colour: row.colours[position],
    copies: found.get(letter) ?? 0,
    isClaimedThere: claim.isAt(letter, position),
    claimed: claim.copiesOf(letter),
  }));

  const moved = tiles.find(
    ({ colour, isClaimedThere }) => colour === 'g' && isClaimedThere === false,
  );
  if (moved) return `the ${moved.ordinal} letter is ${moved.name}`;

  const tooFew = tiles.find(({ copies, claimed }) => claimed.max < copies);
  if (tooFew?.copies === 1) return `the word contains ${tooFew.name}`;
  if (tooFew) return `the word has at least ${countedLetter(tooFew.name, tooFew.copies)}`;

  const tooMany = tiles.find(
    ({ colour, copies, claimed }) => colour === 'b' && claimed.min > copies,
  );
  if (tooMany?.copies === 0) return `the word has no ${tooMany.name}`;
  if (tooMany) return `the word has only ${countedLetter(tooMany.name, tooMany.copies)}`;

  const misplaced = tiles.find(({ colour, isClaimedThere }) => colour !== 'g' && isClaimedThere);
  return misplaced && `${misplaced.name} is not the ${misplaced.ordinal} letter`;
}
