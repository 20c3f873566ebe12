// Guesses that test a page's colours for repeated letters, and still leave the turns to win.
import { guessesOf, isSolved, type Boards } from '../game/boards';
import { coloursOf, isAllGreen, rowOf, type Row } from '../game/colours';
import type { Game } from '../game/games';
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
/** Turns or words are often short for these, so they are played only where they are likely to show, and safe. */
const EXTRA_CASES: readonly Case[] = [
  { name: 'a spare copy of a letter after its green', copies: /g.*b/ },
  { name: 'two yellows of one letter', copies: /y.*y/ },
  { name: 'a letter in all three colours', copies: /(?=.*g)(?=.*y).*b/ },
];
const MIN_EXTRA_CHANCE = 0.3;
const MIN_SAFE_CHANCE = 0.95;

/** In bits of information: what it is worth to show a case, to play a word that pages know, and to win unchecked. */
const WORTH = { case: 1.2, classic: 0.3, earlyWin: -50 };
/** So many answers, over all boards, stand for all that fit. */
const SAMPLE = 150;

/** The cases that no row has shown. */
function unshownCases(boards: Boards, cases: readonly Case[]): Case[] {
  return cases.filter((each) => !boards.flat().some((row) => shows(row, each)));
}

function shows(row: Row, { copies }: Case): boolean {
  return [...row.guess].some((letter) => copies.test(coloursOfCopies(row, letter)));
}

/** The cases that a won game has not shown. It has `missed` a required one that some word would have. */
export function uncheckedCases(boards: Boards, { words }: Lexicon) {
  const guesses = words.filter((word) => !hasNoRepeats(word));
  const answers = boards.map((rows) => rows.at(-1)!.guess);
  const canShow = (each: Case) =>
    answers.some((answer) => guesses.some((guess) => shows(rowOf(guess, answer), each)));
  const cases = unshownCases(boards, REQUIRED_CASES);
  const impossible = cases.filter((each) => !canShow(each));
  return {
    missed: cases.filter((each) => !impossible.includes(each)).map(({ name }) => name),
    skipped: [...impossible, ...unshownCases(boards, EXTRA_CASES)].map(({ name }) => name),
    /** Whether nothing could be tested, though other answers might allow it. */
    needsOtherAnswer: guesses.length > 0 && impossible.length === REQUIRED_CASES.length,
  };
}

/** Whether each board's colours are right for some word. */
export function fitsExactly(boards: Boards, { words }: Lexicon): boolean {
  return boards.every((rows) =>
    words.some((word) => rows.every(({ guess, colours }) => coloursOf(guess, word) === colours)),
  );
}

/** The next guess of a game that has to show every case. Returns undefined if the solver's own will do. */
export function checkingGuess(
  game: Game,
  lexicon: Lexicon,
  boards: Boards,
  isPlayable: (word: string) => boolean,
): string | undefined {
  const required = unshownCases(boards, REQUIRED_CASES);
  const cases = required.length > 0 ? required : unshownCases(boards, EXTRA_CASES);
  const open = boards.filter((rows) => !isSolved(rows));
  const spareTurns = game.turns - guessesOf(boards).length - open.length;
  if (cases.length === 0 || spareTurns < 1 || !fitsExactly(boards, lexicon)) return undefined;
  const answers = open.map((rows) =>
    sampleOf(fittingWords(rows, game, lexicon), SAMPLE / open.length),
  );

  function scoreOf(guess: string): number {
    const outlooks = answers.map((each) => outlookOf(guess, each, cases));
    const best = (figure: keyof Outlook) => Math.max(...outlooks.map((each) => each[figure]));
    const isSafe =
      spareTurns > open.length || outlooks.every(({ winNext }) => winNext > MIN_SAFE_CHANCE);
    const shown = best('casesShown');
    const isUseful = required.length > 0 ? shown > 0 : shown > MIN_EXTRA_CHANCE && isSafe;
    if (!isUseful) return -Infinity;
    const familiarity = lexicon.classic.has(guess) ? WORTH.classic : 0;
    if (spareTurns === 1 && open.length === 1) {
      // An extra case is not worth any chance of losing.
      if (required.length === 0) return 1000 * best('winNext') + shown + familiarity;
      return 100 * best('passNext') + 10 * best('winNext') + familiarity;
    }
    const bits = outlooks.reduce((sum, each) => sum + each.bits, 0) / outlooks.length;
    const earlyWin = open.length === 1 ? best('winNow') : 0;
    return bits + WORTH.case * shown + WORTH.earlyWin * earlyWin + familiarity;
  }

  const guesses = lexicon.words.filter(
    (word) => !hasNoRepeats(word) && !lexicon.offensive.has(word) && isPlayable(word),
  );
  const scores = guesses.map(scoreOf);
  const top = scores.reduce((max, score) => Math.max(max, score), 0);
  return top > 0 ? guesses[scores.indexOf(top)] : undefined;
}

interface Outlook {
  readonly bits: number;
  /** How many of the cases the guess shows, on average. */
  readonly casesShown: number;
  readonly winNow: number;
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
  const outlook = { bits: 0, casesShown: 0, winNow: 0, winNext: 0, passNext: 0 };
  for (const [colours, { chance, likeliest }] of groups) {
    const copies = repeated.map((letter) => coloursOfCopies({ guess, colours }, letter));
    const shown = cases.filter((each) => copies.some((text) => each.copies.test(text))).length;
    outlook.bits -= chance * Math.log2(chance);
    if (isAllGreen(colours)) outlook.winNow = chance;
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
