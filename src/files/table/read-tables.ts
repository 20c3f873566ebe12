// The one reader of lists. It knows formats, and leaves the meaning of the cells to its callers.
import { InputError } from '../../common/errors';
import { WORDLE } from '../../game/games';
import { jsonTables, parseJson, startsLikeJson } from './json-tables';
import type { Table } from './table';
import { isComment, textTables } from './text-tables';

/**
 * The tables in JSON, a web page, a program's source, CSV or plain text. Its errors are written to
 * follow the file's name. `length` is that of the words that are looked for.
 */
export function readTables(source: string, length = WORDLE.length): Table[] {
  const text = source.normalize();
  const json = parseJson(text);
  if (json !== undefined) return jsonTables(json, 0, length);
  if (startsLikeJson(text) && !/[\]}][;,]?$/.test(text.trimEnd().slice(-2))) {
    throw new InputError('the JSON breaks off before its end; save or download it again.');
  }
  if (/^\s*<[!?a-z]/i.test(text)) return plainTables(withoutHtml(text), 'html');
  return plainTables(text, 'text');
}

function plainTables(text: string, format: 'text' | 'html'): Table[] {
  const tables = textTables(text, format);
  // A note in a table can look like code, but code does not start with a header.
  const [{ names, headings }] = tables as [Table];
  const code = names && headings.length === 0 ? undefined : codeTable(text);
  return code ? [code] : tables;
}

/** A web page's lists and tables as lines, with tabs between the cells. */
function withoutHtml(text: string): string {
  return text
    .replace(/<(head|script|style|nav|footer|h\d)\b[^]*?(<\/\1>|$)|<!--[^]*?(-->|$)/gi, '')
    .replace(/&nbsp;/g, ' ')
    .replace(/<tr\b[^]*?(<\/tr>|$)/gi, (row) =>
      row.replace(/\s+/g, ' ').replace(/<\/t[dh]>/gi, '\t'),
    )
    .replace(/<\/?(tr|li|p|br|div|word|item|string|option)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/^\s*\n/gm, '');
}

/** A bracket and then a string, or a long string that the program splits. */
const SIGN_OF_CODE =
  /[=:][^\n=:]{0,60}[[{(]\s*(\/\/.*\s*|#.*\s*)?["'`]|^(export default )?[[{(]\s*["'`]|["'`]\.split\(/m;
const COMMENT = String.raw`//.*|#.*|/\*[^]*?(?:\*/|$(?![^]))`;
const STRING = String.raw`"""[^]*?"""|"[^"\n]*"|'[^'\n]*'|\x60[^\x60]*\x60`;
const TOKEN = new RegExp(String.raw`${COMMENT}|${STRING}|\w+|\S`, 'g');
/** The signs have to show within this many characters. */
const EXCERPT_LENGTH = 8192;

/** A program's lines, whose cells are the strings in its arrays. Undefined for any other text. */
function codeTable(text: string): Table | undefined {
  const ends = `${text.slice(0, EXCERPT_LENGTH)}\n${text.slice(-EXCERPT_LENGTH)}`;
  if (!SIGN_OF_CODE.test(ends)) return undefined;
  const rows = text
    .split('\n')
    .map((line, index) => ({ place: index + 1, text: line, cells: [] as string[] }));
  const matches = [...text.matchAll(TOKEN)].filter(([token]) => !/^(\/[/*]|#)/.test(token));
  const tokens = matches.map(([token]) => token);
  let line = 0;
  let lineEnd = rows[0]!.text.length;
  for (const [index, match] of matches.entries()) {
    while (match.index > lineEnd) lineEnd += rows[++line]!.text.length + 1;
    for (const item of itemsAt(tokens, index)) rows[line]!.cells.push(item);
  }
  if (rows.every(({ cells }) => cells.length === 0)) return undefined;
  const data = rows.filter((row) => row.cells.length > 0 || !isComment(row));
  return { format: 'code', headings: [], rows: data };
}

/** The items that a token adds to a list. Strings such as a module's name or a message add none. */
function itemsAt(tokens: readonly string[], index: number): string[] {
  const token = tokens[index]!;
  if (!/^["'`]./s.test(token)) return [];
  const contents = token.replace(/^["'`]{1,3}|["'`]{1,3}$/g, '');
  const [before = '', after = '', next = ''] = [-1, 1, 2].map((step) => tokens[index + step]);
  if (after === '.' && next === 'split') return contents.split(/\\n|[\s,;|]+/);
  const isArgument = before === '(' && after === ')';
  // A string beside another string is an item whose comma was forgotten.
  const isItem = /^[[{(,"']/.test(before) && /^[\]}),"']/.test(after) && !isArgument;
  const isCounted = after === ':' && /^\d/.test(next);
  const isNamedWord = before === ':' && /^\W?word\W?$/i.test(tokens[index - 2] ?? '');
  return isItem || isCounted || isNamedWord ? [contents] : [];
}
