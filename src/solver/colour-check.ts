// Guesses that test a page's colours for repeated letters, and still leave the turns to win.
import { guessesOf, isSolved, type Boards } from '../game/boards';
import { coloursOf, isAllGreen, type Row } from '../game/colours';
import type { Game } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import type { Lexicon } from './lexicon';
import { coloursOfCopies, hasNoRepeats } from './loose-repeats';
import { fittingWords } from './reading';

/** A kind of row that faulty pages get wrong, by the right colours of one letter's copies. */
interface Case {
  readonly name: string;
  readonly copies: RegExp;
}

const REQUIRED_CASES: readonly Case[] = [
  { name: 'a letter twice that the answer has once, elsewhere', copies: /y.*b/ },
  { name: 'a spare copy of a letter before its green', copies: /b.*g/ },
];
/** Few answers allow this one, so it is played only where it is likely to show, and safe. */
const RARE_CASE: Case = { name: 'a letter in all three colours', copies: /(?=.*g)(?=.*y).*b/ };
const MIN_RARE_CHANCE = 0.3;
const MIN_SAFE_CHANCE = 0.95;

/** In bits of information: what it is worth to show a case, to play a word that pages know, and to win unchecked. */
const WORTH = { case: 1.2, classic: 0.3, earlyWin: -50 };
/** So many answers, over all boards, stand for all that fit. */
const SAMPLE = 150;

/** The cases that no row has shown. They cannot arise in a game whose words repeat no letter. */
export function uncheckedCases(boards: Boards, { words }: Lexicon, cases = REQUIRED_CASES): Case[] {
  if (words.every(hasNoRepeats)) return [];
  return cases.filter((each) => !boards.flat().some((row) => shows(row, each)));
}

function shows(row: Row, { copies }: Case): boolean {
  return [...row.guess].some((letter) => copies.test(coloursOfCopies(row, letter)));
}

/** Whether each board's colours are right for some word. */
export function fitsExactly(boards: Boards, { words }: Lexicon): boolean {
  return boards.every((rows) =>
    words.some((word) => rows.every(({ guess, colours }) => coloursOf(guess, word) === colours)),
  );
}

interface CheckPosition {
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
  const required = uncheckedCases(boards, lexicon);
  const cases = required.length > 0 ? required : uncheckedCases(boards, lexicon, [RARE_CASE]);
  const open = boards.filter((rows) => !isSolved(rows));
  const spareTurns = game.turns - guessesOf(boards).length - open.length;
  if (cases.length === 0 || spareTurns < 1 || !fitsExactly(boards, lexicon)) return undefined;
  const answers = open.map((rows) =>
    sampleOf(fittingWords(rows, game, lexicon), SAMPLE / open.length),
  );

  function scoreOf(guess: string): number {
    const outlooks = answers.map((each) => outlookOf(guess, each, cases));
    const best = (figure: keyof Outlook) => Math.max(...outlooks.map((each) => each[figure]));
    const isSafe = spareTurns > 1 || outlooks.every(({ winNext }) => winNext > MIN_SAFE_CHANCE);
    const shown = best('casesShown');
    const isUseful = required.length > 0 ? shown > 0 : shown > MIN_RARE_CHANCE && isSafe;
    if (!isUseful) return -Infinity;
    const familiarity = lexicon.classic.has(guess) ? WORTH.classic : 0;
    if (spareTurns === 1 && open.length === 1)
      return 100 * best('passNext') + 10 * best('winNext') + familiarity;
    const bits = outlooks.reduce((sum, each) => sum + each.bits, 0) / outlooks.length;
    return bits + WORTH.case * shown + familiarity;
  }

  const used = new Set([...guessesOf(boards), ...rejected]);
  const breaksHardMode = hardModeRule(hard ? boards[0]! : []);
  const guesses = lexicon.words.filter(
    (word) =>
      !hasNoRepeats(word) &&
      !used.has(word) &&
      !lexicon.offensive.has(word) &&
      !breaksHardMode(word),
  );
  const scores = guesses.map(scoreOf);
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
  const groups = new Map<string, { chance: number; likeliest: number }>();
  for (const [answer, chance] of answers) {
    const colours = coloursOf(guess, answer);
    const group = groups.get(colours) ?? { chance: 0, likeliest: 0 };
    group.chance += chance;
    group.likeliest = Math.max(group.likeliest, chance);
    groups.set(colours, group);
  }
  const repeated = [...new Set(guess)].filter((letter) => guess.split(letter).length > 2);
  const outlook = { bits: 0, casesShown: 0, winNext: 0, passNext: 0 };
  for (const [colours, { chance, likeliest }] of groups) {
    const copies = repeated.map((letter) => coloursOfCopies({ guess, colours }, letter));
    const shown = cases.filter((each) => copies.some((text) => each.copies.test(text))).length;
    outlook.bits += chance * (isAllGreen(colours) ? WORTH.earlyWin : -Math.log2(chance));
    outlook.casesShown += chance * shown;
    outlook.winNext += likeliest;
    if (shown === cases.length) outlook.passNext += likeliest;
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
