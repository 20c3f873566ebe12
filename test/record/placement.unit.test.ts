import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { htmlInMarkdown } from '../../src/record/markdown';
import { END_MARKER as END, START_MARKER as START } from '../../src/record/markers';
import { withParagraphs } from '../../src/record/placement';
import { PLACES, renderedAround } from '../helpers/readmes';

const SECTION = ['<b>Wordle</b><br><img src="a.png">', '<sub>Played by a bot, fivegreen.</sub>'];
const render = (readme) => new MarkdownIt({ html: true }).render(readme);

describe.each(Object.entries(PLACES))('in %s', (_, place) => {
  test.each(['\n', '\r\n'])("the owner's text renders as it did, with %j", (lineEnd) => {
    const readme = place.replaceAll('\n', lineEnd);
    const written = withParagraphs(readme, SECTION);
    expect(render(written)).toContain(SECTION[0]);
    expect(renderedAround(written)).toBe(renderedAround(readme));
    expect(withParagraphs(written, SECTION)).toBe(written);
  });

  test("a game's name stays text", () => {
    const signs = fc.string({ unit: fc.constantFrom(...'*_`|[]()<>&\\~!#"\na ') });
    fc.assert(
      fc.property(signs, (name) => {
        const written = withParagraphs(place, [`<b>${htmlInMarkdown(name)}</b>`]);
        expect(render(written)).toMatch(/<b>[^<]*<\/b>/);
        expect(renderedAround(written)).toBe(renderedAround(place));
      }),
      { numRuns: 15 },
    );
  });
});

test.each(['an indented table', 'a list', 'a quote'])(
  'a released section that has broken %s is mended',
  (name) => {
    const released = '\n\n**Wordle**\n\n<sub>Played by a bot, fivegreen.</sub>\n\n';
    const broken = PLACES[name].replace(
      new RegExp(`${START}.*${END}`, 's'),
      START + released + END,
    );
    expect(renderedAround(broken)).not.toBe(renderedAround(PLACES[name]));
    expect(withParagraphs(broken, SECTION)).toBe(withParagraphs(PLACES[name], SECTION));
  },
);

test.each([
  ['a link', `<a href="me">\n${START}\n${END}\nMe</a>`, ['<a href="results/">Card</a>']],
  ["a link's target", `${START}\n\n[me]: me.md\n\n${END}\n\nSee [me].`, SECTION],
])('a section that would break %s is not written', (_, readme, section) => {
  expect(withParagraphs(readme, section)).toBeUndefined();
});

test("a fold in the owner's paragraph leaves the rest of that centred", () => {
  const written = withParagraphs(PLACES['a centred paragraph'], ['<details>x</details>', 'y']);
  expect(written).toContain(`${START}</p><details>x</details><p align="center"><br>y\n`);
});

test('an anchor that is left open does not keep a link out', () => {
  const readme = `<a name="top"/>\n\n${PLACES['the text']}`;
  expect(withParagraphs(readme, ['<a href="results/">Card</a>'])).toContain('Card');
});
