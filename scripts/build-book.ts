// Builds `wordlists/book.txt`, or the file given. Run it after a change to the word lists, the
// kernel's ranking or the prover.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { loadLexicon, packageRoot } from '../src/files/package-files';
import { coloursOf, isAllGreen } from '../src/game/colours';
import { WORDLE } from '../src/game/games';
import { priorFor } from '../src/solver/prior';
import { Planner } from '../src/solver/search/planner';
import { TurnBuilder } from '../src/solver/turn';

/** Good openers that the prover can win every word from. Most good openers are not among them. */
const OPENERS = ['saint', 'slant', 'prate'];
const MAX_PROBES_TESTED = 3000;
const MAX_GUESSES = 16;
/** Once a line has one guess, the search for more ends after this much work. */
const MAX_WORK = 3e9;
/** Guesses are looked at in the order of the shortlist of a player with no history on this day. */
const DATE = '2027-01-01';

const lexicon = loadLexicon();
const prior = priorFor(WORDLE, lexicon, [], DATE);
const builder = new TurnBuilder({
  game: WORDLE,
  lexicon,
  prior,
  hard: false,
  common: false,
  seed: '',
});

const everyWord = () => true;

/** Where few guesses are safe, a game cannot find them in time, so each failure adds one to keep. */
function secondGuesses(opener: string, colours: string): string[] {
  const planner = new Planner(
    builder.turnAt({ boards: [[{ guess: opener, colours }]] })!,
    everyWord,
  );
  const { probes, likeliest } = planner.shortlist(MAX_PROBES_TESTED);
  const { isSafe } = planner.proofsFor(everyWord);
  const safe: string[] = [];
  let failures = 0;
  for (const guess of new Set([...probes, ...likeliest])) {
    if (isSafe(guess)) safe.push(guess);
    else failures++;
    if (safe.length > failures || safe.length === MAX_GUESSES) break;
    if (safe.length > 0 && planner.work > MAX_WORK) break;
  }
  if (safe.length === 0) throw new Error(`No safe guess was found after ${opener}:${colours}.`);
  return safe;
}

const lines = OPENERS.flatMap((opener) => {
  console.log(`Proving ${opener}`);
  return [...new Set(lexicon.words.map((word) => coloursOf(opener, word)))]
    .filter((colours) => !isAllGreen(colours))
    .sort()
    .map((colours) => [opener, colours, ...secondGuesses(opener, colours)].join(' '));
});

writeFileSync(
  process.argv[2] ?? path.join(packageRoot, 'wordlists/book.txt'),
  [
    '# An opener, its colours, and second guesses after which every word can be won in six.',
    '# Source: `npm run book`. Licence: MIT, as the project.',
    ...lines,
    '',
  ].join('\n'),
);
