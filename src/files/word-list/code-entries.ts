/** A bracket and then a string, or a long string that the program splits. */
const SIGN_OF_CODE =
  /[=:][^\n=:]{0,60}[[{(]\s*(\/\/.*\s*|#.*\s*)?["'`]|^(export default )?[[{(]\s*["'`]|["'`]\.split\(/m;
const COMMENT = String.raw`//.*|#.*|/\*[^]*?(?:\*/|$(?![^]))`;
const STRING = String.raw`"""[^]*?"""|"[^"\n]*"|'[^'\n]*'|\x60[^\x60]*\x60`;
const TOKEN = new RegExp(String.raw`${COMMENT}|${STRING}|\w+|\S`, 'g');
/** The signs have to show within this many characters. */
const EXCERPT_LENGTH = 8192;

/** The strings in the arrays of a program's source. Nothing if the text is not a program. */
export function codeEntries(text: string): string[] | undefined {
  const ends = `${text.slice(0, EXCERPT_LENGTH)}\n${text.slice(-EXCERPT_LENGTH)}`;
  if (!SIGN_OF_CODE.test(ends)) return undefined;
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^(\/[/*]|#)/.test(token));
  const entries = tokens.flatMap((token, index) => {
    if (!/^["'`]./s.test(token)) return [];
    const contents = token.replace(/^["'`]{1,3}|["'`]{1,3}$/g, '');
    const [before = '', after = '', next = ''] = [-1, 1, 2].map((step) => tokens[index + step]);
    if (after === '.' && next === 'split') return contents.split(/\\n|[\s,;|]+/);
    const isArgument = before === '(' && after === ')';
    const isItem = /^[[{(,]$/.test(before) && /^[\]}),]$/.test(after) && !isArgument;
    const isCounted = after === ':' && /^\d/.test(next);
    const isNamedWord = before === ':' && /^\W?word\W?$/i.test(tokens[index - 2] ?? '');
    return isItem || isCounted || isNamedWord ? [contents] : [];
  });
  return entries.length > 0 ? entries : undefined;
}
