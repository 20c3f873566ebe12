// Numbers, lists and quotations as messages show them.
/** A number with separators: `2,015`. */
export function formatNumber(number: number): string {
  // `toLocaleString` would do, but loading its locale data slows every command's start.
  return String(number).replace(/(?<!\..*)\B(?=(\d{3})+\b)/g, ',');
}

/** A number with its noun: `1 word`, `2,309 words`, `3 guesses`. */
export function counted(number: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(number)} ${number === 1 ? singular : plural}`;
}

/** A chance as a percentage. Only what is certain shows as 100%, and nothing possible as 0%. */
export function percentage(probability: number): string {
  if (probability > 0 && probability < 0.001) return '<0.1%';
  if (probability < 1 && probability > 0.999) return '>99.9%';
  return probability === 1 ? '100%' : `${(100 * probability).toFixed(1)}%`;
}

/** Items in a sentence: `A`, `A and B`, `A, B and C`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/**
 * Anybody's text as one line that is only text. A workflow's runner obeys `::` at the start of a
 * line, and `##[` anywhere in one.
 */
export function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cf}/gu, '')
    .replace(/##\p{M}*\[/gu, '## [')
    .trim();
}

const MAX_QUOTE_LENGTH = 40;

/** Somebody's text as a message shows it: quoted, short, and without control characters. */
export function quote(text: string): string {
  return `"${shortened(text, MAX_QUOTE_LENGTH).replace(/\p{Cc}/gu, '�')}"`;
}

/** The first characters of a text, with an ellipsis if it has more. */
export function shortened(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 1)];
  return characters.slice(0, length).join('') + (characters.length > length ? '…' : '');
}

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten'.split(' ');

/** A small number as a word: `six`. */
export function spelledOut(number: number): string {
  return NUMBER_WORDS[number] ?? formatNumber(number);
}

/** Anybody's text for an element or an attribute of HTML or SVG. XML forbids a few characters outright. */
export function htmlText(text: string): string {
  return text
    .replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '�')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}
