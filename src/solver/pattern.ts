import { foundLetters, type Fact, type Row } from '../game/colours';
import type { Writing } from '../game/games';
import { alphabetOf, escaped } from '../game/letters';

/** All that the colours have shown about the answer. */
export interface Knowledge {
  /** The letters that each position can still hold. */
  readonly allowed: readonly Set<string>[];
  /** The fewest copies of a letter that the answer can have. */
  readonly min: Map<string, number>;
  /** The most copies of a letter, known once one copy has come up grey. */
  readonly max: Map<string, number>;
}

export function knowledgeFrom(
  game: Writing,
  rows: readonly Row[],
  facts: readonly Fact[] = [],
): Knowledge {
  const knowledge: Knowledge = {
    allowed: Array.from({ length: game.length }, () => new Set(alphabetOf(game))),
    min: new Map(),
    max: new Map(),
  };
  for (const row of rows) learnRow(knowledge, row);
  for (const fact of facts) learnFact(knowledge, fact, facts);
  for (const [letter, copies] of knowledge.max) {
    if (copies === 0) for (const letters of knowledge.allowed) letters.delete(letter);
  }
  return knowledge;
}

/**
 * One regular expression that a word matches exactly when it would have given these colours: a
 * look-ahead for each known letter count, then a character class for each position.
 */
export function patternFor(
  game: Writing,
  rows: readonly Row[],
  facts: readonly Fact[] = [],
): RegExp {
  const { allowed, min, max } = knowledgeFrom(game, rows, facts);
  const greens = (letter: string) =>
    allowed.filter((letters) => letters.size === 1 && letters.has(letter)).length;
  const needs = [...min]
    .filter(([letter, copies]) => copies > greens(letter))
    .map(([letter, copies]) => `(?=${`.*${escaped(letter)}`.repeat(copies)})`);
  const limits = [...max]
    .filter(([, copies]) => copies > 0)
    .map(([letter, copies]) => `(?!${`.*${escaped(letter)}`.repeat(copies + 1)})`);
  return new RegExp(
    `^${[...needs, ...limits, ...allowed.map((letters) => characterClass(letters, game))].join('')}$`,
  );
}

function learnRow(knowledge: Knowledge, row: Row): void {
  const found = foundLetters(row);
  const greyed = new Set<string>();
  [...row.guess].forEach((letter, position) => {
    const colour = row.colours[position];
    place(knowledge, letter, position, colour === 'g');
    if (colour === 'b') {
      greyed.add(letter);
      atMost(knowledge, letter, found.get(letter) ?? 0);
    }
    // Yellows go out from the left, so no word shows a letter as grey and later as yellow.
    if (colour === 'y' && greyed.has(letter)) knowledge.allowed[position]!.clear();
  });
  for (const [letter, copies] of found) atLeast(knowledge, letter, copies);
}

function learnFact(knowledge: Knowledge, fact: Fact, all: readonly Fact[]): void {
  const { letter } = fact;
  if (fact.colour !== 'b') {
    place(knowledge, letter, fact.position, fact.colour === 'g');
    return atLeast(knowledge, letter, 1);
  }
  const others = fact.isAbsent ? [] : all.filter((other) => other.letter === letter);
  const greens = new Set(others.flatMap((other) => (other.colour === 'g' ? other.position : [])))
    .size;
  if (greens > 0) atLeast(knowledge, letter, greens);
  // A yellow may be one more copy, or a green one as an earlier row had it.
  atMost(knowledge, letter, greens + Number(others.some(({ colour }) => colour === 'y')));
}

function place({ allowed }: Knowledge, letter: string, position: number, isThere: boolean): void {
  const letters = allowed[position]!;
  for (const other of letters) if ((other === letter) !== isThere) letters.delete(other);
}

function atLeast({ min }: Knowledge, letter: string, copies: number): void {
  min.set(letter, Math.max(copies, min.get(letter) ?? 0));
}

function atMost({ max }: Knowledge, letter: string, copies: number): void {
  max.set(letter, Math.min(copies, max.get(letter) ?? Infinity));
}

function characterClass(letters: ReadonlySet<string>, game: Writing): string {
  const excluded = [...alphabetOf(game)].filter((letter) => !letters.has(letter));
  if (letters.size === 1) return escaped([...letters].join(''));
  if (excluded.length === 0) return '.';
  const listOf = (some: Iterable<string>) => escaped([...some].join(''), true);
  return letters.size < excluded.length ? `[${listOf(letters)}]` : `[^${listOf(excluded)}]`;
}
