// Puts the section between a README's markers, so that all around them renders as it did.
import MarkdownIt from 'markdown-it';
import { parseFragment, serialize } from 'parse5';
import {
  END_MARKER,
  findSection,
  isBotsText,
  START_MARKER,
  withoutByteOrderMark,
  type Span,
} from './markers';

/**
 * A README with these paragraphs of HTML as its section. Returns undefined if they cannot go there
 * without changing how the rest looks.
 *
 * They all go on the start marker's own line. That line is the same to Markdown whatever it holds,
 * where a new one could end the owner's list, quote, table or block of HTML.
 */
export function withParagraphs(readme: string, paragraphs: readonly string[]): string | undefined {
  const span = findSection(readme);
  if (typeof span === 'string') return undefined;
  const [before, after] = [readme.slice(0, span.start), readme.slice(span.end)];
  const old = readme.slice(span.start, span.end);
  const gap = gapBeforeEnd(readme, span);
  const wanted = renderedAround(before, isBotsText(old) ? gap : old, after);

  const isFold = (html: string) => html.startsWith('<details');
  const asBlocks = paragraphs.map((html) => (isFold(html) ? html : `<p>${html}</p>`));
  // Within a paragraph of the owner's, another would end it. So does a fold, after which it is begun again.
  const ownersTag = wanted[0]!.match(/<p\b[^>]*>/g)?.at(-1) ?? '<p>';
  const asLines = paragraphs.map((html) => (isFold(html) ? `</p>${html}${ownersTag}` : html));
  const html = [asBlocks.join(''), asLines.join('<br>')].find(
    (each) => renderedAround(before, each + gap, after).join('') === wanted.join(''),
  );
  return html === undefined ? undefined : before + html + gap + after;
}

/** The line break, indent and quote marks that lead up to the end marker. */
function gapBeforeEnd(readme: string, { start, end }: Span): string {
  const old = readme.slice(start, end);
  const [lineBreak] = /^\r?\n/.exec(old) ?? [];
  if (!lineBreak || !isBotsText(old)) return /\r?\n[\s>]*$/.exec(old)?.[0] ?? '';
  // A section on lines of its own has replaced the owner's gap, so the start marker's line tells it.
  const line = readme.slice(readme.lastIndexOf('\n', start - 1) + 1, start);
  return lineBreak + /^[\s>*+\d.)-]*/.exec(line)![0].replace(/[^\s>]/g, ' ');
}

/** These stand in for the markers, which a README may also mention elsewhere. */
const [FROM, TO] = ['<!-- fivegreen:from -->', '<!-- fivegreen:to -->'];

/** The page that a browser makes of a README, before its section and after it. */
function renderedAround(before: string, section: string, after: string): string[] {
  const source =
    withoutByteOrderMark(before).slice(0, -START_MARKER.length) +
    (FROM + section + TO) +
    after.slice(END_MARKER.length);
  // An anchor that is no link shows nothing, and is often left open.
  const html = new MarkdownIt({ html: true })
    .render(source)
    .replace(/<a\b(?![^>]*href)[^>]*>/gi, '');
  return serialize(parseFragment(html)).split(new RegExp(`${FROM}.*${TO}`, 's'));
}
