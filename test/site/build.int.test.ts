import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { buildSite, firstLoadBytes } from '../../cypress/tests/tasks/build-site';
import { writeSampleRecord } from '../../cypress/tests/tasks/sample-record';
import { seededRandom, shuffled } from '../../src/common/random';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf } from '../../src/game/boards';
import { puzzleDate } from '../../src/game/calendar';
import { GAMES, WORDLE } from '../../src/game/games';
import { pastAnswersFile } from '../../src/past-answers/find-history';
import { addPastAnswers } from '../../src/past-answers/store';
import { dayFrom } from '../../src/record/day-record';
import { resultPath } from '../../src/record/paths';
import { formatDay } from '../../src/record/stored-day';
import { temporaryFolder, writeFiles } from '../helpers/folders';

const lexicon = loadLexicon();

function scriptOf(site, name) {
  const assets = path.join(site, 'assets');
  const file = readdirSync(assets).find((each) => each.startsWith(name) && each.endsWith('.js'));
  return readFileSync(path.join(assets, file), 'utf8');
}

describe('the build', () => {
  test('with ten years of answers and a year of every game, each page is within 250 KB', async () => {
    const [record, site] = [temporaryFolder(), temporaryFolder()];
    const random = seededRandom('history');
    const words = shuffled(lexicon.words, random).slice(0, 3650);
    const history = words.map((word, number) => ({ date: puzzleDate(WORDLE, number), word }));
    addPastAnswers(pastAnswersFile(record), history);
    for (const game of GAMES) {
      for (const { date } of history.slice(-365)) {
        const guesses = Array.from(
          { length: game.boards + 3 },
          () => words[Math.floor(random() * words.length)],
        );
        const day = dayFrom({ game, date, attempts: [boardsOf(guesses, guesses.slice(3))] });
        writeFiles(record, { [resultPath(game, date)]: formatDay(day) });
      }
    }

    expect(await buildSite(record, site)).toBe('');
    expect(scriptOf(site, 'worker')).toContain(history.at(-1).date);
    for (const page of ['index.html', 'draw.html', 'record.html']) {
      expect(firstLoadBytes(site, page)).toBeGreaterThan(gzipSync(lexicon.words.join()).length);
      expect(firstLoadBytes(site, page)).toBeLessThanOrEqual(250_000);
    }
  });

  test('damaged files are named and skipped, and the other days are kept', async () => {
    const record = temporaryFolder({ 'results/2026-01-01.json': '{"version": 1, "da' });
    const site = temporaryFolder();
    writeSampleRecord(record, '2026-03-03');
    writeFiles(record, { 'wordlists/past-answers.csv': 'date,word\n2026-01-01,toolong\n' });

    const warnings = await buildSite(record, site);
    expect(warnings).toContain('results/2026-01-01.json');
    expect(warnings).toContain('past-answers.csv');
    expect(scriptOf(site, 'record')).toContain('2026-03-02');
  });
});
