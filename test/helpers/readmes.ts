import MarkdownIt from 'markdown-it';
import { END_MARKER as END, START_MARKER as START } from '../../src/record/markers';

/** Where owners put the markers, each with some text of theirs right after. */
export const PLACES = {
  'the text': `# Me\n${START}\n${END}\n## Next\n*Mine*\n`,
  'a sentence': `My bot: ${START}${END} and *more*.\n`,
  'an indented table': `<table>\n  <tr>\n    <td>\n      ${START}\n      ${END}\n    </td>\n    <td>Mine</td>\n  </tr>\n</table>\n`,
  'a centred div': `<div align="center">\n    ${START}\n    ${END}\n    <img src="me.png">\n</div>\n`,
  'a div with Markdown in it': `<div>\n${START}\n\n${END}\n*Mine*\n</div>\n`,
  'a centred paragraph': `<p align="center">\n    ${START}\n    ${END}\n    <img src="me.png">\n</p>\n`,
  details: `<details>\n    <summary>Bot</summary>\n    ${START}\n    ${END}\n    <i>Mine</i>\n</details>\n`,
  'a list': `1. One\n2. Two\n   ${START}\n   ${END}\n3. Three\n`,
  'a quote': `> One\n> ${START}\n> ${END}\n> Two\n`,
  "a table's cell": `| A | B |\n| - | - |\n| ${START}${END} | *Mine* |\n`,
};

/** What Markdown makes of all but the section. */
export const renderedAround = (readme) =>
  new MarkdownIt({ html: true }).render(readme).replace(new RegExp(`${START}.*${END}`, 's'), '');
