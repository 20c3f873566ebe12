// Guesses that test a page's colours for repeated letters, and still leave the turns to win.
import { guessesOf, isSolved, type Boards } from '../game/boards';
import { coloursOf, type Row } from '../game/colours';
import type { Game } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import type { Lexicon } from './lexicon';
import { coloursOfCopies, hasNoRepeats } from './loose-repeats';
import { fittingWords } from './reading';

/** The right colours of one letter's copies, in the two kinds of row that faulty pages get wrong. */
const CASES = {
  'a letter twice that the answer has once, elsewhere': /y.*b/,
  'a spare copy of a letter before its green': /b.*g/,
};

type Case = keyof typeof CASES;

/** In bits of information: what it is worth to show a case, and to play a word that pages know. */
const WORTH = { case: 1.2, classic: 0.3 };
/** So many answers, over all boards, stand for all that fit. */
const SAMPLE = 150;

/** The cases that no row has shown. */
export function uncheckedCases(boards: Boards): Case[] {
  return (Object.keys(CASES) as Case[]).filter(
    (name) => !boards.flat().some((row) => shows(row, name)),
  );
}

function shows(row: Row, name: Case): boolean {
  return [...row.guess].some((letter) => CASES[name].test(coloursOfCopies(row, letter)));
}

/** Whether each board's colours are right for some word. */
export function fitsExactly(boards: Boards, { words }: Lexicon): boolean {
  return boards.every((rows) =>
    words.some((word) => rows.every(({ guess, colours }) => coloursOf(guess, word) === colours)),
  );
}

export interface CheckPosition {
  readonly boards: Boards;
  readonly rejected: readonly string[];
  readonly hard: boolean;
}

/** The next guess of a game that has to show every case. Returns undefined if the solver's own will do. */
export function checkingGuess(
  game: Game,
  lexicon: Lexicon,
  { boards, rejected, hard }: CheckPosition,
): string | undefined {
  const cases = uncheckedCases(boards);
  const open = boards.filter((rows) => !isSolved(rows));
  const spareTurns = game.turns - guessesOf(boards).length - open.length;
  if (cases.length === 0 || spareTurns < 1 || !fitsExactly(boards, lexicon)) return undefined;
  const answers = open.map((rows) =>
    sampleOf(fittingWords(rows, game, lexicon), SAMPLE / open.length),
  );

  const used = new Set([...guessesOf(boards), ...rejected]);
  const breaksHardMode = hardModeRule(hard ? boards[0]! : []);
  const guesses = lexicon.words.filter(
    (word) =>
      !hasNoRepeats(word) &&
      !used.has(word) &&
      !lexicon.offensive.has(word) &&
      !breaksHardMode(word),
  );
  const scores = guesses.map((guess) => {
    const outlooks = answers.map((each) => outlookOf(guess, each, cases));
    const best = (of: (outlook: Outlook) => number) => Math.max(...outlooks.map(of));
    const mean = (of: (outlook: Outlook) => number) =>
      outlooks.reduce((sum, each) => sum + of(each), 0) / outlooks.length;
    const shown = best(({ casesShown }) => casesShown);
    if (shown === 0) return 0;
    const familiarity = lexicon.classic.has(guess) ? WORTH.classic : 0;
    return spareTurns === 1 && open.length === 1
      ? 1 +
          100 * best(({ passNext }) => passNext) +
          10 * best(({ winNext }) => winNext) +
          familiarity
      : mean(({ bits }) => bits) + WORTH.case * shown + familiarity;
  });
  const top = scores.reduce((max, score) => Math.max(max, score), 0);
  return top > 0 ? guesses[scores.indexOf(top)] : undefined;
}

interface Outlook {
  readonly bits: number;
  /** How many of the cases the guess shows, on average. */
  readonly casesShown: number;
  /** The chance of winning on the next turn, and of that with every case shown. */
  readonly winNext: number;
  readonly passNext: number;
}

type Answers = readonly (readonly [word: string, chance: number])[];

function outlookOf(guess: string, answers: Answers, cases: readonly Case[]): Outlook {
  const groups = new Map<string, number[]>();
  for (const [answer, chance] of answers) {
    const colours = coloursOf(guess, answer);
    groups.set(colours, [...(groups.get(colours) ?? []), chance]);
  }
  const outlook = { bits: 0, casesShown: 0, winNext: 0, passNext: 0 };
  for (const [colours, chances] of groups) {
    const chance = chances.reduce((sum, each) => sum + each);
    const shown = cases.filter((name) => shows({ guess, colours }, name)).length;
    // A win would end the game before its check.
    outlook.bits -= chance * (/^g+$/.test(colours) ? 50 : Math.log2(chance));
    outlook.casesShown += chance * shown;
    outlook.winNext += Math.max(...chances);
    if (shown === cases.length) outlook.passNext += Math.max(...chances);
  }
  return outlook;
}

/** Words at even steps of the total weight, with chances that add up to one. */
function sampleOf(weights: ReadonlyMap<string, number>, size: number): Answers {
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  if (weights.size <= size) return [...weights].map(([word, weight]) => [word, weight / total]);
  let passed = 0;
  return [...weights].flatMap(([word, weight]) => {
    const before = Math.round(passed);
    passed += (size * weight) / total;
    return Math.round(passed) > before
      ? [[word, (Math.round(passed) - before) / size] as const]
      : [];
  });
}
