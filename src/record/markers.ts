// Finds the bot's section in a README. The markers can also be mentioned in a sentence, or shown as
// code, and the text around those is the owner's.
import MarkdownIt from 'markdown-it';

export const START_MARKER = '<!-- fivegreen:start -->';
export const END_MARKER = '<!-- fivegreen:end -->';

const MARKER = /<!-- fivegreen:(?:start|end) -->/g;

/** Every section that the bot has ever written has one of these. */
const BOTS_TEXT =
  /Played by a bot, (\[|<a [^>]*>)?fivegreen|card-light\.svg"|[_>]The bot's first win will appear here|\. Its first live win will take this place/;

export function isBotsText(section: string): boolean {
  return BOTS_TEXT.test(section);
}

/** A README is read one character a byte, so UTF-8's mark is three. */
export function withoutByteOrderMark(readme: string): string {
  return readme.replace(/^\xEF\xBB\xBF/, '');
}

/** Where the text between two markers starts and ends. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The section's place, or else whether `none` or `several` pairs of markers could be meant. */
export function findSection(readme: string): Span | 'none' | 'several' {
  const markers = markersOutsideCode(readme);
  const pairs = markers.flatMap((marker, index) => {
    const next = markers[index + 1];
    const isPair = marker[0] === START_MARKER && next?.[0] === END_MARKER;
    return isPair ? { start: marker.index + START_MARKER.length, end: next.index } : [];
  });
  const textOf = ({ start, end }: Span) => readme.slice(start, end);
  const likeliest = [
    pairs.filter((pair) => isBotsText(textOf(pair))),
    pairs.filter((pair) => standsAlone(readme, pair)),
    pairs.filter((pair) => textOf(pair).trim() === ''),
  ].find((found) => found.length > 0);
  if (!likeliest) return 'none';
  return likeliest.length > 1 ? 'several' : likeliest[0]!;
}

/** Each marker gets a number, so that it can be told where Markdown has put it. */
function markersOutsideCode(readme: string): RegExpExecArray[] {
  let count = 0;
  const numbered = withoutByteOrderMark(readme).replace(
    MARKER,
    () => `<!-- fivegreen:${count++} -->`,
  );
  const html = new MarkdownIt({ html: true })
    .render(numbered)
    .replace(/<(pre|code)\b.*?<\/\1>/gis, '');
  return [...readme.matchAll(MARKER)].filter((_, at) => html.includes(`<!-- fivegreen:${at} -->`));
}

/** Whether the markers share their lines with nothing but HTML tags. */
function standsAlone(readme: string, { start, end }: Span): boolean {
  const before = withoutByteOrderMark(readme.slice(0, start)).split('\n').at(-1)!;
  const inside = readme.slice(start, end).split('\n');
  const [after] = readme.slice(end).split('\n', 1);
  const beside = inside.length > 1 ? inside[0]! + inside.at(-1)! : '';
  return /^[\s>|*+-]*$/.test((before + beside + after!).replace(/<[^<>]*>/g, ''));
}

/** What stands between a README's markers. Returns undefined unless they are found. */
export function sectionIn(readme: string): string | undefined {
  const span = findSection(readme);
  return typeof span === 'string' ? undefined : readme.slice(span.start, span.end);
}

/** A README with other text between its markers. */
export function withSection(readme: string, section: string): string {
  const span = findSection(readme);
  if (typeof span === 'string') return readme;
  return readme.slice(0, span.start) + section + readme.slice(span.end);
}
