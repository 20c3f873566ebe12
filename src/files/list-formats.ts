// What lists of words and lists of answers have in common.
import { InputError } from '../common/errors';

// Loading it takes longer than reading a plain file, so only a file that needs it does.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const json5 = () => require('json5') as typeof import('json5');

/** No real list is nested deeper than this, and the readers recurse. */
export const DEEPEST_JSON = 20;

const LONGEST_JSON5 = 2 ** 21;
/** As in `export const WORDS: string[] =` and `export default`. */
const DECLARATION = /^([\w .:<>[\]]{1,80}=|export default)\s*/;

const WORD_NAME =
  /^(wordle|the|daily|correct|5letter|fiveletter)?(word|answer|solution)s?(list|oftheday)?$/;
const OTHER_WORD_NAME = /^(lemma|headword|term|wort|mot|palabra|palavra|parola|woord)$/;
const WRAPPING = /^[\s"'‘’“”`*_~[]+|(?<![\s"'‘’“”`*_~\]@†‡])[\s"'‘’“”`*_~\]@†‡]+$/g;

/** A column's or a field's name without its case, spaces and punctuation. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d#]/gu, '');
}

/** Which of these columns or fields holds the words, or -1. */
export function wordColumnIn(names: readonly string[]): number {
  const plain = names.map(plainName);
  const tests = [/^word$/, /^answer$/, WORD_NAME, OTHER_WORD_NAME];
  const columns = tests.map((test) => plain.findIndex((name) => test.test(name)));
  return columns.find((column) => column >= 0) ?? -1;
}

/** A cell without its quotes, Markdown's emphasis and links, and footnote marks. */
export function bareCell(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/\]\([^()]*\)|\[\d+\]$|[\0\p{Cf}]/gu, '')
    .replace(/<\/?[a-z]+>|&nbsp;/g, '')
    .replace(WRAPPING, '');
}

/**
 * The value of a JSON text, or a list for one value a line. It may have comments and trailing
 * commas, or be the one literal of a program. Nothing for any other text.
 */
export function parseJson(text: string): unknown {
  const literal = text
    .replace(/^(```|\/\/|#).*/gm, '')
    .trim()
    .replace(DECLARATION, '')
    .replace(/;$/, '');
  if (!/^[[{]/.test(literal)) return undefined;
  return (
    attempt(() => JSON.parse(literal)) ??
    attempt(() => JSON.parse(`[${literal.split(/\n+/).join(',')}]`)) ??
    // JSON5 is far slower, so it only gets what JSON refuses.
    (literal.length < LONGEST_JSON5 ? attempt(() => json5().parse(literal)) : undefined)
  );
}

function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

export function startsLikeJson(text: string): boolean {
  return /^\s*[[{][\s[{]*["']/.test(text.slice(0, 1000));
}

/** A list that opens a bracket and never closes it is a download that broke off. */
export function checkIsWhole(text: string): void {
  if (startsLikeJson(text) && !/[\]}][;,]?$/.test(text.trimEnd().slice(-2))) {
    throw new InputError('the JSON breaks off before its end; save or download it again.');
  }
}

/** A saved web page's lists and tables as lines with tabs. Any other text is returned as it is. */
export function withoutHtml(text: string): string {
  if (!/^\s*<[!?a-z]/i.test(text)) return text;
  return text
    .replace(/<(head|script|style|nav|footer|h\d)\b[^]*?(<\/\1>|$)|<!--[^]*?(-->|$)/gi, '')
    .replace(/&nbsp;/g, ' ')
    .replace(/<tr\b[^]*?(<\/tr>|$)/gi, (row) =>
      row.replace(/\s+/g, ' ').replace(/<\/t[dh]>/gi, '\t'),
    )
    .replace(/<\/?(tr|li|p|br|div|word|item|string|option)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '');
}
