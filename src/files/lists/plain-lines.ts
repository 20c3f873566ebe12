// A word list with no header: words between separators, with list marks, counts and remarks.
import { InputError } from '../../common/errors';
import { countIn, type Entry, type Wanted } from './entry';
import { bare, holdsData, linesOf, plainName, wordColumnIn, type Line } from './table';

/** Most lines of a large list are a word alone, or with a count. They need no splitting. */
const SIMPLE_LINE = /^([\p{L}\p{M}]+)(?:[\t ,;](\d[\d.]*))?$/u;
const COUNT_AFTER = /^\d*\D+?[\s,;:=|]+["']?(\d[\d,.' ]{0,30}(?:e-?\d+)?)["',;|\s]{0,9}$/i;
const COUNT_BEFORE = /^\s*(\d+)[\s,;|]+(\D+)$/;
const LIST_MARK = /^\s*[-*+•]\s+|(?<!\S)#?\d+[.):]\s*(?=\D)/g;
/** Flags and pronunciations follow a slash. Other remarks stand in brackets or after a `#`. */
const ASIDE = /\/(?!\p{Ll}{4,}(\/\p{Ll}|$))[^,;\t|]*|\([^()]*\)|\s#.*/gu;
/** A word, and then a phrase that explains it. */
const DEFINITION = /^\s*(\S+(?=(?:\t| [-–—=] |: ).*?\p{L} \p{L})|\p{Lu}{2,}(?= \p{Ll}))/u;
const SEPARATOR = /[,;\t|\0:=•/]| [-–—·] | {2}| (?=[\d"'])|(?<=[\d"']) /;
/** So many words of the game in a row are no phrase. */
const MIN_RUN = 3;
const MAX_LINE_WITH_COUNT = 200;
const LAYOUT_LINES = 1000;
/** A list can be one line of many megabytes. It is read in pieces, each of which ends at a separator. */
const PIECE = { separated: /[^]{1,65536}[^,;\t|]*/g, spaced: /[^]{1,65536}\S*/g };

export function* plainEntries(text: string, wanted: Wanted): Generator<Entry> {
  if (wanted.hasSigns) return yield* signedEntries(text, wanted);
  const { isSpaced, labelColumns } = layoutOf(text, wanted);
  const isRun = (words: string[]) => words.length >= MIN_RUN && words.every(wanted.isWord);
  const wordsIn = (part: string) =>
    part.includes(' ') && (isSpaced || isRun(spacedWords(part))) ? spacedWords(part) : part;
  let isFirst = true;
  for (const { line: place, parts, ...number } of partsOfLines(text, true)) {
    const isHeading = isFirst && isListName(parts);
    isFirst = false;
    for (const [column, word] of parts.flatMap(wordsIn).entries()) {
      const skipped = isHeading ? 'a heading' : labelColumns.has(column) ? 'a label' : undefined;
      yield { text: word, ...number, place, ...(skipped && { skipped }) };
    }
  }
}

function spacedWords(part: string): string[] {
  return part.split(/\s+/).map(bare);
}

/** As in `words` and `Valid words`. WORDS is a word too, but seldom the first. */
function isListName([name = '', ...others]: readonly string[]): boolean {
  const isTitle = /^\p{Lu}\p{Ll}+ (.* )?(words|answers|list)\b/u.test(name);
  const isName = name !== 'lemma' && name !== 'guess' && wordColumnIn([plainName(name)]) === 0;
  return others.length === 0 && (isTitle || isName);
}

interface Parts extends Pick<Line, 'line'>, Pick<Entry, 'count' | 'mayBeRank'> {
  /** What stands between the separators, and has a letter. */
  readonly parts: readonly string[];
}

/** Unless `isWhole`, a long line gives only its first piece. */
function* partsOfLines(text: string, isWhole: boolean): Generator<Parts> {
  for (const each of linesOf(text)) {
    const { line } = each;
    const [, word, number = ''] = SIMPLE_LINE.exec(each.text) ?? [];
    if (word) yield { line, parts: [word], count: countIn(number) };
    // A line that ends in a colon is a heading, as in YAML.
    else if (holdsData(each) && !each.text.trimEnd().endsWith(':')) {
      const pieces = each.text.matchAll(/[,;\t|]/.test(each.text) ? PIECE.separated : PIECE.spaced);
      for (const { 0: piece, index } of pieces) {
        if (index === 0 || isWhole) yield { line, ...partsOf(piece) };
      }
    }
  }
}

function partsOf(line: string): Omit<Parts, 'line'> {
  const text = line
    .replace(ASIDE, '')
    .replace(LIST_MARK, ',')
    .replace(/^,|(?<=, \p{L}{1,20})\.$/gu, '');
  const parts = (DEFINITION.exec(text)?.[1] ?? text)
    .split(SEPARATOR)
    .map(bare)
    .filter((part) => /\p{L}/u.test(part));
  if (text.length > MAX_LINE_WITH_COUNT) return { parts };
  const [after, before] = [COUNT_AFTER.exec(text)?.[1], COUNT_BEFORE.exec(text)?.[1]];
  const count = countIn((after ?? before ?? '').trim().replace(/,$/, ''));
  return { parts, count, mayBeRank: after === undefined };
}

/** What the first lines show of the whole list. Throws an `InputError` if they are prose. */
function layoutOf(text: string, { isWord }: Wanted) {
  const rows: Parts[] = [];
  for (const row of partsOfLines(text, false)) {
    const isTitle = rows.length === 0 && isListName(row.parts);
    if (row.parts.length > 0 && !isTitle && rows.push(row) === LAYOUT_LINES) break;
  }
  const unspaced = {
    isSpaced: false,
    labelColumns: labelColumnsOf(
      rows.map(({ parts }) => parts),
      isWord,
    ),
  };
  // Spaces make phrases, unless every line but the last has some.
  const hasSpace = ({ parts }: Parts) => parts.some((part) => part.includes(' '));
  if (!rows.every((row, at) => hasSpace(row) || (at > 0 && at === rows.length - 1)))
    return unspaced;

  const cells = rows.map(({ parts }) => parts.flatMap(spacedWords));
  const labelColumns = labelColumnsOf(cells, isWord);
  const phrase = rows.find((row, at) => hasSpace(row) && !cells[at]!.every(isWord));
  const isUnbroken = rows.every(hasSpace) && rows.some(({ parts }) => parts.length === 1);
  const isOneRun = isUnbroken && rows.length === 1 && !/[.!?]/.test(rows[0]!.parts[0]!);
  if (!phrase || isOneRun || (isUnbroken && labelColumns.size > 0))
    return { isSpaced: true, labelColumns };
  if (!isUnbroken) return unspaced;
  throw new InputError(`line ${phrase.line} is prose, and no list; put one word on each line.`);
}

/** In rows of equal width, labels such as `noun` show by coming again in their column. A word may too, but not at once. */
function labelColumnsOf(
  rows: readonly (readonly string[])[],
  isWord: Wanted['isWord'],
): Set<number> {
  const [first = []] = rows;
  if (rows.some((row) => row.length !== first.length)) return new Set();
  const labels = [...first.keys()].filter((column) => {
    const cells = rows.map((row) => row[column]!);
    return cells.some((cell, at) =>
      isWord(cell) ? cell === cells[at - 1] : column > 0 && cells.indexOf(cell) < at,
    );
  });
  return new Set(labels.length < first.length ? labels : []);
}

/** Where signs are letters, only white space, commas and semicolons separate. */
function* signedEntries(text: string, { isWord }: Wanted): Generator<Entry> {
  for (const each of linesOf(text)) {
    const parts = (each.text.match(/[^\s,;]+/g) ?? []).map((part) =>
      isWord(part) ? part : part.replace(/^["'|]|["'|]$/g, ''),
    );
    if (!isWord(parts[0] ?? '') && !holdsData(each)) continue;
    const count = parts.length === 2 && !isWord(parts[1]!) ? countIn(parts[1]!) : undefined;
    for (const part of count === undefined ? parts : parts.slice(0, 1))
      if (part) yield { text: part, count, place: each.line };
  }
}
