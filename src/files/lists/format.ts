// Which grammar a list is read by. Errors are written to follow the file's name.
import path from 'node:path';
import JSON5 from 'json5';
import { InputError } from '../../common/errors';

export type Format = 'json' | 'hunspell' | 'code' | 'text';

const ENDINGS: [RegExp, Format][] = [
  [/^\.dic$/, 'hunspell'],
  [/^\.([cm]?[jt]sx?|py|rb|php|java|kt|go|rs|swift|dart|lua|c|h|cpp|cs)$/, 'code'],
  [/^\.(csv|tsv)$/, 'text'],
];

/** A list that is given a name, one that is exported, or a long string that the program splits. */
const SIGN_OF_CODE =
  /^[ \t]*\w[\w .:;&<>[\]]{0,80}=\s*((new )?[\w.<>!&]{0,40}[[{(]|["'`]{3}|["'`].*\.split\()|^export default /m;
const EXCERPT_LENGTH = 8192;
const MAX_JSON5_LENGTH = 2 ** 21;

/** The format follows from the file's ending, or else from how its text starts. */
export function formatOf(text: string, file = ''): Format {
  const start = withoutPreamble(text.slice(0, EXCERPT_LENGTH));
  if (/^<(!doctype|\?xml|[a-z]+[ >])/i.test(start)) {
    throw new InputError(
      'there is a web page, which is no list; download the raw file, or copy its table into a spreadsheet and save that as CSV.',
    );
  }
  const ending = path.extname(file).toLowerCase();
  const [, format] = ENDINGS.find(([pattern]) => pattern.test(ending)) ?? [];
  if (/^[[{][\s[{]*(["'\]}]|\/\/|\w+\s*:|\d+\s*[,\]]|$)/.test(start)) return 'json';
  if (format) return format;
  // Hunspell's first line counts its words, and a slash starts a word's flags.
  if (/^\d+( #.*)?\n(?!\d+\n)[^]*^\p{L}+(\/\S|\s+[a-z]{2}:|$)/mu.exec(start)?.index === 0)
    return 'hunspell';
  return SIGN_OF_CODE.test(start) ? 'code' : 'text';
}

function withoutPreamble(text: string): string {
  return text.replace(/^(```|\/\/|#).*/gm, '').trim();
}

/** The value of a JSON text, or a list for one value a line. It may have comments and trailing commas. */
export function parseJson(text: string): unknown {
  const literal = withoutPreamble(text).replace(/;$/, '');
  const parsers = [
    (): unknown => JSON.parse(literal),
    (): unknown => JSON.parse(`[${literal.replace(/\n+/g, ',')}]`),
    // JSON5 is far slower, so it only gets what JSON refuses.
    ...(literal.length < MAX_JSON5_LENGTH ? [(): unknown => JSON5.parse(literal)] : []),
  ];
  for (const parse of parsers) {
    try {
      return parse();
    } catch {
      // The next parser may take it.
    }
  }
  throw new InputError(
    /[\]}]$/.test(literal)
      ? 'the JSON is not valid; mend it, or save it again.'
      : 'the JSON breaks off before its end; save or download it again.',
  );
}

/** No real list is nested deeper than this, and the walks over JSON recurse. */
export const MAX_JSON_DEPTH = 20;
/** The fields of JSON that hold facts about its list. */
export const ABOUT_THE_LIST = /^_?(meta|metadata|info|tags|keywords|authors?|columns|fields)$/i;

export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
