// A word list with no header: words between separators, with list marks, counts and remarks.
import { InputError } from '../../common/errors';
import { countIn, type Entry, type Wanted } from './entry';
import { bare, holdsData, linesOf, plainName, wordColumnIn, type Line } from './table';

/** Most lines of a large list are a word alone, or with a count. They need no splitting. */
const SIMPLE_LINE = /^([\p{L}\p{M}]+)(?:[\t ,;](\d[\d.]*))?$/u;
const COUNT_AFTER = /^(\D+?)[\s,;:=|]+["']?(\d[\d,.' ]{0,30}(?:e-?\d+)?)["',;|\s]{0,9}$/i;
const COUNT_BEFORE = /^\s*(\d+)[\s,;|]+(\D+)$/;
const LIST_MARK = /^\s*[-*+•]\s+|(?<!\S)#?\d+[.):]\s*(?=\D)/g;
/** Flags and pronunciations follow a slash. Other remarks stand in brackets or after a `#`. */
const ASIDE = /\/[^,;\t|]*|\([^()]*\)|\s#.*/g;
/** A word, and then a phrase that explains it. */
const DEFINITION = /^\s*(\S+)(?:\t| [-–—=] |: ).*?\p{L} \p{L}/u;
const SEPARATOR = /[,;\t|\0:=•]| [-–—·] | {2}| (?=[\d"'])|(?<=[\d"']) /;
/** So many words of the game in a row are no phrase. */
const MIN_RUN = 3;
const MAX_LINE_WITH_COUNT = 200;
/** A list can be one line of many megabytes. It is read in pieces, each of which ends at a separator. */
const PIECE = { separated: /[^]{1,65536}[^,;\t|]*/g, spaced: /[^]{1,65536}\S*/g };

export function* plainEntries(text: string, wanted: Wanted): Generator<Entry> {
  if (wanted.hasSigns) return yield* signedEntries(text, wanted);
  const { isSpaced, labelColumns } = layoutOf(text, wanted);
  let isFirst = true;
  for (const { line: place, parts, count } of partsOfLines(text, true)) {
    const isHeading = isFirst && isListName(parts);
    isFirst = false;
    for (const [column, part] of parts.entries()) {
      const skipped = isHeading ? 'a heading' : labelColumns.has(column) ? 'a label' : undefined;
      const run = part.includes(' ') ? part.split(/\s+/).map(bare) : [part];
      const isRun = isSpaced || (run.length >= MIN_RUN && run.every(wanted.isWord));
      for (const word of isRun ? run : [part])
        yield { text: word, count, place, ...(skipped && { skipped }) };
    }
  }
}

/** As in `words` and `Valid words`. WORDS is a word too, but seldom the first. */
function isListName([name = '', ...others]: readonly string[]): boolean {
  const isTitle = /^\p{Lu}\p{Ll}+ (.* )?(words|answers|list)\b/u.test(name);
  const isName = name !== 'lemma' && name !== 'guess' && wordColumnIn([plainName(name)]) === 0;
  return others.length === 0 && (isTitle || isName);
}

interface Parts extends Pick<Line, 'line'> {
  /** What stands between the separators, and has a letter. */
  readonly parts: readonly string[];
  readonly count?: number | undefined;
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
  if (parts.length !== 1 || text.length > MAX_LINE_WITH_COUNT) return { parts };
  const number = COUNT_AFTER.exec(text)?.[2] ?? COUNT_BEFORE.exec(text)?.[1] ?? '';
  return { parts, count: countIn(number.trim().replace(/,$/, '')) };
}

/**
 * Spaces separate words only if every line but the last has some. Otherwise they make phrases. In
 * rows of equal width, a column that repeats itself from one row to the next holds labels, such as `noun`.
 */
function layoutOf(text: string, { isWord }: Wanted) {
  const repeating = new Set<number>();
  let [lines, unspaced, isTable] = [0, 0, true];
  let lastIsSpaced = false;
  let prose: number | undefined;
  let above: readonly string[] | undefined;
  for (const { line, parts } of partsOfLines(text, false)) {
    if (parts.length === 0 || (lines === 0 && isListName(parts))) continue;
    lines++;
    lastIsSpaced = parts.some((part) => part.includes(' '));
    if (!lastIsSpaced) unspaced++;
    else if (!parts.every((part) => part.split(/\s+/).map(bare).every(isWord))) prose ??= line;
    isTable &&= parts.length > 1 && parts.length === (above ?? parts).length;
    if (unspaced > 1 && !isTable) break;
    if (isTable) parts.forEach((part, at) => part === above?.[at] && repeating.add(at));
    above = parts;
  }
  const isSpaced = unspaced === 0 || (unspaced === 1 && !lastIsSpaced && lines > 1);
  const isOneRun = lines === 1 && above?.length === 1 && !/[.!?]/.test(above[0]!);
  if (isSpaced && prose !== undefined && !isOneRun && above?.length === 1 && unspaced === 0) {
    throw new InputError(`line ${prose} is prose, and no list; put one word on each line.`);
  }
  const hasLabels = isTable && repeating.size < (above?.length ?? 0);
  return {
    isSpaced: isSpaced && (prose === undefined || isOneRun),
    labelColumns: hasLabels ? repeating : new Set<number>(),
  };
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
