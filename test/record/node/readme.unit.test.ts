// Which README gets the section, where in it, and what the section says.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { boardsOf } from '../../../src/game/boards';
import { addDays } from '../../../src/game/calendar';
import { WORDLE } from '../../../src/game/games';
import { dayFrom } from '../../../src/record/day-record';
import { END_MARKER, START_MARKER, withSection } from '../../../src/record/markers';
import { showRecord } from '../../../src/record/node/readme';
import { cardPath, THEMES } from '../../../src/record/paths';
import { temporaryFolder } from '../../helpers/folders';
import { git } from '../../helpers/git';
import { contentsOf, DATE, dayOf, filesOf, MARKED, misses, read } from '../../helpers/record';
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

  test("labels each of a young record's days", () => {
    const { folder } = show(FILES, {}, addDays(DATE, 2));
    const svg = read(folder, cardPath('light'));
    expect(svg.match(/(?<=class="day[^>]*>)\d+/g)).toEqual(['25', '26', '27']);
    expect(svg).toContain('Every day since December 25, 2026');
  });

  test('names the last game, though it was unfinished and came after a loss', () => {
    const later = [misses(6), 'crane'].map((guesses, age) =>
      dayOf(WORDLE, [guesses], { date: addDays(DATE, age + 1) }),
    );
    const { folder } = show({ ...FILES, ...filesOf(...later) });
    expect(read(folder, 'README.md')).toMatch(/2,017.*unfinished after 1.*The last win: .*2,015/);
  });

  test('keeps the squares of each guess together', () => {
    expect(read(show(FILES).folder, 'README.md')).toContain(Array(5).fill('🟩').join('&#8288;'));
  });

  test('is left alone when the only result cannot be read', () => {
    const { folder } = show({ 'README.md': MARKED, [`results/${DATE}.json`]: '{"version": 2}' });
    expect(read(folder, 'README.md')).toBe(MARKED);
  });

  test('writes the replay only when it is shown, and links it to the screenshot', () => {
    const replayed = ['all', 'Replay, card'].map(
      (WORDLE_SHOW) => show(FILES, { WORDLE_SHOW }).folder,
    );
    const has = (folder) => existsSync(path.join(folder, 'screenshots/replay-dark.svg'));
    expect(replayed.map(has)).toEqual([false, true]);
    expect(read(replayed[1], 'README.md')).toMatch(`<a href="screenshots/${DATE}.png"><picture>`);
  });
});

describe('with delayed spoilers', () => {
  const DELAYED = { WORDLE_SPOILERS: 'delayed', WORDLE_SHOW: 'all,replay' };
  const FILES = { ...WIN, 'README.md': MARKED };

  test('the first day has its score, and says what will come', () => {
    const { folder } = show(FILES, DELAYED);
    expect(read(folder, 'README.md')).toMatch(/2\/6.*Tomorrow a replay/);
    expect(Object.keys(contentsOf(folder)).join() + read(folder, 'README.md')).not.toMatch(
      /replay-|🟩|png"/,
    );
  });

  test("a later day shows the win before it, and nothing of today's but the score", () => {
    const today = dayFrom({
      game: WORDLE,
      date: addDays(DATE, 1),
      attempts: [boardsOf(['crane', 'moist', 'jumpy'], ['jumpy'])],
    });
    const { folder } = show({ ...FILES, ...filesOf(today) }, DELAYED);
    const text = read(folder, 'README.md');
    expect(text).toMatch(/3\/6<\/b><br>The win before: .*2\/6/);
    expect(text.match(/[\d-]+\.png/g)).toEqual([`${DATE}.png`, `${DATE}.png`]);
    expect(read(folder, 'screenshots/replay-light.svg')).toContain('/^kefir$/');
  });
});
