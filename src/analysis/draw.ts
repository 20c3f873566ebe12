import { InputError } from '../common/errors';
import { seededRandom, shuffled } from '../common/random';
import { quote, spelledOut } from '../common/wording';
import { coloursOf, isAllGreen, type Row } from '../game/colours';
import { WORDLE, type Game } from '../game/games';
import { capitals, describeAlphabet, isWord } from '../game/letters';
import type { Lexicon } from '../solver/lexicon';

const ONLY_OFFENSIVE = 'Only an offensive word gets these colours.';
/** SCOWL's level for the words of a small dictionary, which everyone knows. */
const EVERYDAY_LEVEL = 35;
const UNLISTED_LEVEL = 100;

export interface DrawOptions {
  readonly lexicon: Lexicon;
  /** @default WORDLE */
  readonly game?: Game | undefined;
  /** Any letters that fill a row, be they a word or not. */
  readonly answer: string;
  /** Chooses among equally good words. The same seed gives the same words. */
  readonly seed?: string | undefined;
}

/** One row of a picture, and how to paint it. */
export interface PaintedRow {
  readonly colours: string;
  /** The guess that gets these colours, or `null` when no word does, or only an offensive one. */
  readonly word: string | null;
  /** How many words get these colours. */
  readonly choices: number;
  /** For a row that no word paints: the most similar row that one does. */
  readonly nearest?: Row;
  /** For a row that no word paints: why not, as a sentence. */
  readonly reason?: string;
  /** For the green row of an answer that the bank lacks: a sentence that says so. */
  readonly warning?: string;
}

/**
 * The guesses that paint a picture, given as rows of colours such as `bgggb`. Everyday words come
 * first, a word is used twice only when its row has no other, and none but the answer is offensive.
 */
export function draw(picture: readonly string[], options: DrawOptions): PaintedRow[] {
  const { lexicon, answer, game = WORDLE, seed = '' } = options;
  checkDrawable(picture, answer, game);
  const everyWord = wordsByColours(lexicon.words, answer);
  const painters = wordsByColours(
    lexicon.words.filter((word) => !lexicon.offensive.has(word)),
    answer,
  );
  const isKnownAnswer = lexicon.words.includes(answer);
  const uses = new Map<string, number>();

  function choose(colours: string): string {
    // Each row has its own shuffle, so that repainting one leaves the others' words as they were.
    const word = minBy(shuffled(painters.get(colours)!, seededRandom(`${seed} ${colours}`)), [
      (each) => uses.get(each) ?? 0,
      (each) => rarity(lexicon, each),
    ]);
    uses.set(word, (uses.get(word) ?? 0) + 1);
    return word;
  }

  function nearestTo(wanted: string, mayWin: boolean): Row {
    const paintable = [...painters.keys()].filter((colours) => mayWin || !isAllGreen(colours));
    const colours = minBy(paintable, [
      (each) => differences(each, wanted),
      (each) => differences(outline(each), outline(wanted)),
      (each) => -painters.get(each)!.length,
    ]);
    return { guess: choose(colours), colours };
  }

  // Rows that can be painted choose first, so that a stand-in never takes the word they need.
  const words = picture.map((colours) => (painters.has(colours) ? choose(colours) : null));
  return picture.map((colours, index) => {
    const row = { colours, word: words[index]!, choices: everyWord.get(colours)?.length ?? 0 };
    if (row.word === answer && !isKnownAnswer) {
      const warning = `${capitals(answer, game)} is not in the word bank, so a game may refuse it.`;
      return { ...row, warning };
    }
    if (row.word) return row;
    const nearest = nearestTo(colours, isKnownAnswer && index === picture.length - 1);
    const reason = row.choices > 0 ? ONLY_OFFENSIVE : whyNoWordPaints(colours, answer, game);
    return { ...row, nearest, reason };
  });
}

/** The index of the first green row that has rows after it, which no game can show. */
export function earlyWin(picture: readonly string[]): number | undefined {
  const index = picture.slice(0, -1).findIndex(isAllGreen);
  return index < 0 ? undefined : index;
}

export function checkHeight(picture: readonly string[], { turns }: Game): void {
  if (picture.length === 0 || picture.length > turns) {
    throw new InputError(
      `A picture needs 1 to ${turns} rows such as bgggb, not ${picture.length}.`,
    );
  }
}

function checkDrawable(picture: readonly string[], answer: string, game: Game): void {
  if (!isWord(answer, game)) {
    throw new InputError(
      `The answer has to be ${spelledOut(game.length)} letters ${describeAlphabet(game)}, not ${quote(answer)}.`,
    );
  }
  checkHeight(picture, game);
  const win = earlyWin(picture);
  if (win !== undefined) {
    throw new InputError(
      `Row ${win + 1} is all green, which would end the game: make it the last row, or change a tile.`,
    );
  }
}

function wordsByColours(words: readonly string[], answer: string): Map<string, string[]> {
  const groups = new Map([[coloursOf(answer, answer), [answer]]]);
  for (const word of words) {
    if (word === answer) continue;
    const colours = coloursOf(word, answer);
    if (!groups.has(colours)) groups.set(colours, []);
    groups.get(colours)!.push(word);
  }
  return groups;
}

function rarity({ classic, commonness }: Lexicon, word: string): number {
  if (classic.has(word)) return EVERYDAY_LEVEL;
  return Math.max(EVERYDAY_LEVEL, commonness.get(word) ?? UNLISTED_LEVEL);
}

/** A row with its lit tiles all alike: what is left of the picture when seen from afar. */
function outline(colours: string): string {
  return colours.replaceAll('y', 'g');
}

function differences(first: string, second: string): number {
  return [...first].filter((colour, position) => colour !== second[position]).length;
}

/** The first item with the least cost. Each later cost only breaks the ties of those before it. */
function minBy(items: readonly string[], costs: readonly ((item: string) => number)[]): string {
  return items.reduce((best, item) => {
    const decisive = costs.find((cost) => cost(item) !== cost(best));
    return decisive && decisive(item) < decisive(best) ? item : best;
  });
}

/** Why no word of the bank gets these colours against this answer, as a sentence. */
function whyNoWordPaints(colours: string, answer: string, game: Game): string {
  const name = capitals(answer, game);
  if (colours.replaceAll('g', '') === 'y') {
    return `${spelledOut(game.length - 1).replace(/^./, (first) => first.toUpperCase())} greens leave a yellow letter no other place to go.`;
  }
  return canBeSpelt(colours, answer)
    ? `No word of the bank gets these colours against ${name}.`
    : `The letters of ${name} cannot be moved so that these tiles are yellow.`;
}

/** Whether each yellow can have a letter of its own from elsewhere, among those that are not green. */
function canBeSpelt(colours: string, answer: string): boolean {
  function canFill(from: number, spare: string): boolean {
    const position = colours.indexOf('y', from);
    if (position < 0) return true;
    return [...new Set(spare)].some(
      (letter) => letter !== answer[position] && canFill(position + 1, spare.replace(letter, '')),
    );
  }
  return canFill(0, [...answer].filter((_, position) => colours[position] !== 'g').join(''));
}
