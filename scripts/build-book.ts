// Builds `wordlists/book.txt` and `wordlists/bold-book.txt`. Run it after a change to the word
// lists, the kernel's ranking or the prover.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../src/files/package-root';
import { loadLexicon } from '../src/files/wordlists';
import { ALL_GREEN, coloursOf } from '../src/game/colours';
import { priorFor } from '../src/solver/prior';
import { BOLD_OPENERS, boldWords } from '../src/solver/promises';
import { Planner } from '../src/solver/search/planner';
import { turnAt } from '../src/solver/turn';

/** Good openers that the prover can win every word from. Most good openers are not among them. */
const OPENERS = ['saint', 'slant', 'prate'];
/** Openers that many players bring. A few of their colours have no guess that is shown to be safe. */
const POPULAR_OPENERS = ['crane', 'trace', 'crate', 'stare', 'least', 'raise', 'adieu'];
const LOOKED_AT = 3000;
const MOST_GUESSES = 16;
/** The search for more guesses ends after this much work, or ten times it while there is none. */
const MOST_WORK = 3e9;
/** The smaller promise gets no line where its first proof takes less work than this. */
const EASY_PROOF = 10e6;
/** Guesses are looked at in order of their promise for a player with no history on this day. */
const DATE = '2027-01-01';

const lexicon = loadLexicon();
const weightOf = priorFor(lexicon, [], DATE);
const context = { lexicon, weightOf, hard: false, common: false, seed: '' };

type Covers = (word: string) => boolean;

/** Where few guesses are safe, a game cannot find them in time, so each failure adds one to keep. */
function secondGuesses(opener: string, colours: string, covers: Covers) {
  const planner = new Planner(turnAt({ rows: [{ guess: opener, colours }] }, context)!, covers);
  const { probes, likeliest } = planner.promising(LOOKED_AT);
  const proofs = planner.proofsFor(covers);
  const safe: string[] = [];
  let failures = 0;
  for (const guess of new Set([...probes, ...likeliest])) {
    if (proofs.isSafe(guess)) safe.push(guess);
    else failures++;
    if (safe.length > failures || safe.length === MOST_GUESSES) break;
    if (planner.work > (safe.length > 0 ? MOST_WORK : 10 * MOST_WORK)) break;
  }
  return { safe, isEasy: safe.length > 0 && planner.work < EASY_PROOF };
}

function linesFor(opener: string, covers: Covers, listsEasyOnes: boolean): string[] {
  console.log(`Proving ${opener}`);
  const allColours = new Set(lexicon.words.filter(covers).map((word) => coloursOf(opener, word)));
  allColours.delete(ALL_GREEN);
  return [...allColours].sort().flatMap((colours) => {
    const { safe, isEasy } = secondGuesses(opener, colours, covers);
    if (safe.length > 0)
      return isEasy && !listsEasyOnes ? [] : [opener, colours, ...safe].join(' ');
    const problem = `No safe guess was found after ${opener}:${colours}.`;
    if (!POPULAR_OPENERS.includes(opener)) throw new Error(problem);
    console.log(problem);
    return [];
  });
}

function writeBook(name: string, words: string, lines: string[]): void {
  const heading = [
    `# An opener, its colours, and second guesses after which ${words} can be won in six.`,
    '# Source: `npm run book`. Licence: MIT, as the project.',
  ];
  writeFileSync(path.join(packageRoot, 'wordlists', name), [...heading, ...lines, ''].join('\n'));
}

writeBook(
  'book.txt',
  'every word',
  OPENERS.flatMap((opener) => linesFor(opener, () => true, true)),
);
writeBook(
  'bold-book.txt',
  'all but regular plurals',
  [...BOLD_OPENERS, ...POPULAR_OPENERS].flatMap((opener) =>
    linesFor(opener, boldWords(lexicon), false),
  ),
);
