// Which README gets the section, where in it, and what the section says.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/game/calendar';
import { WORDLE } from '../../../src/game/games';
import { END_MARKER, START_MARKER, withSection } from '../../../src/record/markers';
import { showRecord } from '../../../src/record/node/readme';
import { cardPath, THEMES } from '../../../src/record/paths';
import { temporaryFolder } from '../../helpers/folders';
import { git } from '../../helpers/git';
import { DATE, dayOf, filesOf, MARKED, read } from '../../helpers/record';
import { settingsIn, within } from '../../helpers/repository';

const PAIR = `${START_MARKER}\n${END_MARKER}`;
const WIN = filesOf(dayOf(WORDLE, ['crane kefir']));

function show(files, variables = {}, date = DATE) {
  const folder = temporaryFolder(files);
  const settings = settingsIn(folder, variables);
  return { folder, warnings: showRecord(settings.out, settings, { date }) };
}

describe('the markers', () => {
  const MENTIONS = {
    'a sentence': `The board starts at ${START_MARKER} below.\n\nMy own text.`,
    'a sentence with both': `Put ${START_MARKER} and ${END_MARKER} anywhere.`,
    'sentences around an essay': `Put ${START_MARKER} first.\n\nPlayed by a bot, its first win will show.\n\nAnd ${END_MARKER} last.`,
    'HTML code': `<pre>\n${PAIR}\n</pre>`,
    'inline code': `Put \`${START_MARKER}\` first,\n\nand \`${END_MARKER}\` last.`,
    'a fence': `\`\`\`html\n${PAIR}\n\`\`\``,
    'a fence within a fence': `~~~~\n\`\`\`\n~~~\n${PAIR}\n~~~~`,
    'a fence in a list': `1. Add:\n\n   \`\`\`\n   ${START_MARKER}\n   ${END_MARKER}\n   \`\`\``,
    'indented code': `Add:\n\n    ${START_MARKER}\n    ${END_MARKER}`,
  };

  test.each(Object.entries(MENTIONS))('in %s are not the place', (_, mention) => {
    const around = (section) =>
      `${mention}\n\n${START_MARKER}${section}${END_MARKER}\n\n${mention}\n`;
    expect(withSection(around('\nold\n'), '\nnew\n')).toBe(around('\nnew\n'));
    expect(withSection(mention, '\nnew\n')).toBe(mention);
  });

  test('within a link are left alone, and that is said', () => {
    const readme = `<a href="me">\n${PAIR}\nMe</a>\n`;
    const { folder, warnings } = show({ ...WIN, 'README.md': readme });
    expect(warnings).toEqual([expect.stringContaining('would change how the text around it')]);
    expect(read(folder, 'README.md')).toBe(readme);
  });

  test('that could be either of two pairs are left alone, and that is said', () => {
    const readme = `${PAIR}\n\nMine.\n\n${PAIR}\n`;
    const { folder, warnings } = show({ ...WIN, 'README.md': readme });
    expect(warnings).toEqual([expect.stringContaining('several pairs of markers')]);
    expect(read(folder, 'README.md')).toBe(readme);
  });
});

describe('the README', () => {
  test.each([
    ['readme.md', '.', {}],
    ['.github/README.md', '.', {}],
    ['docs/Readme.md', '.', {}],
    ['README.md', 'my games', { WORDLE_OUT: 'my games' }],
    ['notes/bot.md', 'wordle', { WORDLE_OUT: 'wordle', WORDLE_README: 'notes/bot.md' }],
  ])('can be %s, with the record in %s', (name, out, variables) => {
    const { folder, warnings } = show({ ...within(out, WIN), [name]: MARKED }, variables);
    const links = [...read(folder, name).matchAll(/(?:src|srcset|href)="(.*?)"/g)];
    const targets = links.map(([, link]) =>
      path.join(folder, name, '..', decodeURIComponent(link)),
    );
    expect(warnings).toEqual([]);
    expect(targets.filter(existsSync)).toHaveLength(4);
  });

  test('that has the markers is written, with a warning if GitHub shows another', () => {
    const { folder, warnings } = show({ ...WIN, 'README.md': MARKED, '.github/README.md': 'Hi' });
    expect(warnings).toEqual([expect.stringContaining('GitHub shows .github/README.md')]);
    expect(read(folder, 'README.md')).toContain('2/6');
  });

  test.each([
    ['README.md', /README.md is left alone, because git ignores trial\/screenshots/],
    ['trial/README.md', /^$/],
  ])('%s shows a record that git ignores only if it is ignored too', (name, warning) => {
    const top = temporaryFolder({ ...within('trial', WIN), [name]: MARKED, '.gitignore': 'trial' });
    git(top, 'init');
    const settings = settingsIn(path.join(top, 'trial'));
    expect(showRecord(settings.out, settings).join()).toMatch(warning);
    expect(read(top, name) === MARKED).toBe(name === 'README.md');
  });

  test('that is named and missing is not created', () => {
    const { folder, warnings } = show({ ...WIN, 'README.md': MARKED }, { WORDLE_README: 'me.md' });
    expect(warnings).toEqual([expect.stringMatching(/no file me.md.*WORDLE_README/)]);
    expect([existsSync(path.join(folder, 'me.md')), read(folder, 'README.md')]).toEqual([
      false,
      MARKED,
    ]);
  });
});

describe('the section', () => {
  const FILES = { ...WIN, 'README.md': MARKED };

  test.each([
    ['all', true, true],
    ['board', true, false],
    ['card', false, true],
    ['line', false, false],
  ])(
    'as %s says that a bot played, and has the board: %s, the card: %s',
    (WORDLE_SHOW, hasBoard, hasCard) => {
      const { folder } = show(FILES, {
        WORDLE_SHOW,
        GITHUB_ACTION_REPOSITORY: 'someone/fivegreen',
      });
      const text = read(folder, 'README.md');
      expect(text).toContain('Played by a bot, <a href="https://github.com/someone/fivegreen">');
      expect([text.includes(`${DATE}.png`), text.includes('card-light')]).toEqual([
        hasBoard,
        hasCard,
      ]);
    },
  );

  test('keeps the link to the action when it is redrawn by hand', () => {
    const { folder } = show(FILES, { GITHUB_ACTION_REPOSITORY: 'someone/fivegreen' });
    const before = read(folder, 'README.md');
    showRecord(folder, settingsIn(folder), { date: DATE });
    expect(read(folder, 'README.md')).toBe(before);
  });

  test('shows no streak ten days after the last win, and the card gives its date', () => {
    const { folder } = show(FILES, {}, addDays(DATE, 10));
    for (const name of ['README.md', 'screenshots/card-dark.svg']) {
      expect(read(folder, name)).toMatch(/Streak 0 \(best 1\).*As of January 4, 2027/);
    }
  });

  test.each(['#0969DA', '0969da'])('has the colour %s in both cards', (WORDLE_COLOUR) => {
    const { folder } = show(FILES, { WORDLE_COLOUR });
    for (const theme of THEMES)
      expect(read(folder, cardPath(theme))).toContain('.tile{fill:#0969da}');
  });

  test("has a calendar of only a young record's own days", () => {
    const { folder } = show(FILES, {}, addDays(DATE, 2));
    expect(read(folder, cardPath('light')).match(/h-3.5z/g)).toHaveLength(3);
  });
});
