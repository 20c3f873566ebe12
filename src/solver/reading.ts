// Checks what was read off a page against the words: the right reading is one that words fit.
import { isSolved } from '../game/boards';
import { coloursOf, type Row } from '../game/colours';
import type { Game } from '../game/games';
import {
  colourIn,
  hueOf,
  palettesFor,
  type ObservedBoards,
  type Palette,
  type Rgb,
} from '../game/palette';
import { isPossible } from './contradiction';
import type { Lexicon } from './lexicon';
import { looseFacts } from './loose-repeats';
import { patternFor } from './pattern';

/** How likely a word is to be a page's answer, against a classic one. */
const RARE_WORD = 0.02;
/** The same for a word that fits only if the page colours repeated letters wrongly. */
const MISCOLOURED = 0.2;
/** The same for all spellings together. Any plausible palette that leaves a word comes first. */
const SPELLINGS = 1e-9;
/**
 * More words fit on every board if yellow is taken for grey. So a palette with two hues for one colour
 * pays on every further board, by the chance that five tiles had just those hues for no reason.
 */
const SHARED_HUE = 1 / 32;
/** A tile that is left unpainted counts as this grey, so that a second hue for grey is unusual there too. */
const UNPAINTED: Rgb = [128, 128, 128];

export interface Reading {
  /** The last attempt's boards, in their likeliest colours. */
  readonly boards: ObservedBoards;
  /** What fits the board that fits worst. */
  readonly fits: 'words' | 'spellings' | 'nothing';
}

/**
 * The likeliest reading of a page, by Bayes' rule: how usual a palette is, times the chance of the
 * words that fit it. The attempts share their palette, but need not share their answers.
 */
export function bestReading(
  game: Game,
  lexicon: Lexicon,
  attempts: readonly ObservedBoards[],
): Reading {
  const rgbs = attempts.flat(2).flatMap((row) => row.rgbs ?? []);
  const readings = palettesFor(rgbs.map((rgb) => rgb ?? UNPAINTED)).map((palette) => {
    const coloured = attempts.map((boards) => recoloured(boards, palette));
    const chances = coloured.flat().map((rows) => chanceOf(rows, game, lexicon));
    const score = chances.reduce((sum, each) => sum + Math.log(each), 0);
    const min = Math.min(...chances.slice(-game.boards));
    const fits = min > SPELLINGS ? 'words' : min > 0 ? 'spellings' : 'nothing';
    const reading: Reading = { boards: coloured.at(-1)!, fits };
    const sharing = sharedHues(palette, rgbs) * (game.boards - 1) * Math.log(SHARED_HUE);
    return { reading, score: score + sharing + Math.log(palette.plausibility) };
  });
  return readings.reduce((best, each) => (each.score > best.score ? each : best)).reading;
}

/** How many more hues there are than colours. A tile that is left unpainted has the hue grey. */
function sharedHues(palette: Palette, rgbs: readonly (Rgb | null)[]): number {
  const pairs = new Set(rgbs.map((rgb) => colourIn(palette, rgb) + (rgb ? hueOf(rgb) : 'grey')));
  return pairs.size - new Set([...pairs].map(([colour]) => colour)).size;
}

function recoloured(boards: ObservedBoards, palette: Palette): ObservedBoards {
  return boards.map((rows) =>
    rows.map((row) => ({
      ...row,
      colours: row.rgbs?.map((rgb) => colourIn(palette, rgb)).join('') ?? row.colours,
    })),
  );
}

/** In proportion to the chance that an answer gives these rows. */
function chanceOf(rows: readonly Row[], game: Game, lexicon: Lexicon): number {
  const weights = [...fittingWords(rows, game, lexicon).values()];
  if (weights.length === 0) return isPossible(game, [], looseFacts(rows)) ? SPELLINGS : 0;
  return weights.reduce((sum, weight) => sum + weight);
}

/** The words that could give these rows on a page with any rule for repeats, each with its weight. */
export function fittingWords(
  rows: readonly Row[],
  game: Game,
  { words, classic }: Lexicon,
): Map<string, number> {
  const pattern = patternFor(game, [], looseFacts(rows));
  // A word that has won is a word, whether the bank has it or not.
  const known = isSolved(rows) ? [rows.at(-1)!.guess] : words;
  const isExact = (word: string) => rows.every((row) => coloursOf(row.guess, word) === row.colours);
  const weightOf = (word: string) =>
    (classic.has(word) ? 1 : RARE_WORD) * (isExact(word) ? 1 : MISCOLOURED);
  return new Map(known.filter((word) => pattern.test(word)).map((word) => [word, weightOf(word)]));
}
