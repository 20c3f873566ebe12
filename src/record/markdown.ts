import { htmlText } from '../common/wording';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Anybody's text as one line of GitHub's Markdown that shows just that text: no markup, no link. */
export function markdownText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]|~$]|^[#+=-]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character]!);
}

/** Anybody's text as one line of HTML, which stays that text even where Markdown reads on inside HTML. */
export function htmlInMarkdown(text: string): string {
  return htmlText(text.replace(/[\s\p{Cc}]+/gu, ' ')).replace(
    /[\\`*_[\]|~$@]|:(?=\/\/)|(?<=www)\./gi,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}

/** `markdownText` for a message, whose words in backticks stay code. */
export function markdownSentences(text: string): string {
  const parts = text.replace(/[\s\p{Cc}]+/gu, ' ').split(/( `[^`]+`)/);
  const asText = (part: string) => (part.startsWith(' ') ? ' ' : '') + markdownText(part);
  return parts.map((part, at) => (at % 2 === 1 ? part : asText(part))).join('');
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
