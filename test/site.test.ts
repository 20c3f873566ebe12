import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildSite, compressedBytes } from '../cypress/tasks/build-site';
import { writeSampleRecord } from '../cypress/tasks/sample-record';
import { loadLexicon } from '../src/files/wordlists';
import { puzzleDate } from '../src/game/calendar';
import { WORDLE } from '../src/game/games';
import { rowOf } from '../src/game/colours';
import { seededRandom, shuffled } from '../src/common/random';
import { addPastAnswers, pastAnswersFile } from '../src/past-answers/store';
import * as drawing from '../src/site/draw/link';
import { SAMPLE_ANSWER, STARTERS } from '../src/site/draw/starters';
import { linkTo, readLink } from '../src/site/helper/link';
import { newRow } from '../src/site/helper/new-row';
import { draw } from '../src/analysis/draw';
import { DEFAULT_STRATEGY, STRATEGY_NAMES } from '../src/solver/strategies/names';
import { temporaryFolder, writeFiles } from './helpers/folders';
import { anyColours, crowdedWord } from './helpers/words';

const lexicon = loadLexicon();
const FLOCK = { guess: 'flock', colours: 'bggyb' };

describe("the helper's links", () => {
  test('a link is short enough to read', () => {
    const rows = [FLOCK, { guess: 'clove', colours: 'gggbb' }];
    expect(linkTo({ rows, hard: false, strategy: DEFAULT_STRATEGY })).toBe(
      '?rows=flock:bggyb,clove:gggbb',
    );
  });

  test('any game comes back from its link', () => {
    const row = fc.record({ guess: crowdedWord, colours: anyColours });
    const games = fc.record({
      rows: fc.array(row, { maxLength: 6 }),
      hard: fc.boolean(),
      strategy: fc.constantFrom(...STRATEGY_NAMES),
    });
    fc.assert(fc.property(games, (game) => void expect(readLink(linkTo(game))).toEqual({ game })));
  });

  test.each([
    ['?rows=flock:bgg&hard=true', /needs five colours/, { rows: [], hard: true }],
    ['?rows=%E0%A4%A', /is not a row/, { rows: [] }],
    [`?rows=${'flock:bggyb,'.repeat(7)}`, /7 rows/, { rows: [] }],
    ['?rows=FLOCK%3A02210&strategy=constructor', /"constructor" is not/, { rows: [FLOCK] }],
  ])('%s gets a message, and its sound fields are kept', (query, message, kept) => {
    const { game, problem } = readLink(query);
    expect(problem).toMatch(message);
    expect(game).toMatchObject(kept);
  });
});

describe('a newly typed row', () => {
  test('it starts with the colours that are already known', () => {
    expect(newRow('clock', [FLOCK]).colours).toBe('yggbb');
    expect(newRow('clock', []).colours).toBe('bbbbb');
  });

  test('it never promises more than the answer gives', () => {
    const lit = ({ colours }) => colours.replaceAll('b', '').length;
    fc.assert(
      fc.property(fc.array(crowdedWord), crowdedWord, crowdedWord, (earlier, guess, answer) => {
        const real = rowOf(guess, answer);
        const promised = newRow(
          guess,
          earlier.map((word) => rowOf(word, answer)),
        );
        expect(real.colours).toMatch(new RegExp(promised.colours.replace(/[yb]/g, '.')));
        expect(lit(promised)).toBeLessThanOrEqual(lit(real));
      }),
    );
  });
});

describe('the drawing board', () => {
  test.each(Object.entries(STARTERS))('the %s starter can be painted', (_name, picture) => {
    const rows = draw(picture, { lexicon, answer: SAMPLE_ANSWER });
    expect(rows.filter((row) => row.word === null)).toEqual([]);
  });

  test('a short picture is filled up with grey, and a tall one gets a message', () => {
    expect(drawing.readLink('?picture=ggbgg').drawing.picture).toEqual([
      'ggbgg',
      ...STARTERS.Blank.slice(1),
    ]);
    expect(drawing.readLink(`?picture=${'bbbbb,'.repeat(7)}`).problem).toMatch(/not 7/);
  });
});

describe('the build', () => {
  test('with ten years of past answers, the whole site is within 250 KB compressed', () => {
    const [record, site] = [temporaryFolder(), temporaryFolder()];
    const words = shuffled(lexicon.words, seededRandom('history')).slice(0, 3650);
    const history = words.map((word, number) => ({ date: puzzleDate(WORDLE, number), word }));
    addPastAnswers(pastAnswersFile(record), history);

    expect(buildSite(record, site)).toBe('');
    expect(readFileSync(path.join(site, 'solver.js'), 'utf8')).toContain(history.at(-1).date);
    expect(compressedBytes(site)).toBeLessThanOrEqual(250_000);
  });

  test('damaged files are named and skipped, and the other days are kept', () => {
    const record = temporaryFolder({ 'results/2026-01-01.json': '{"version": 1, "da' });
    const site = temporaryFolder();
    writeSampleRecord(record, '2026-03-03');
    writeFiles(record, { 'wordlists/past-answers.csv': 'date,word\n2026-01-01,toolong\n' });

    const warnings = buildSite(record, site);
    expect(warnings).toContain('results/2026-01-01.json');
    expect(warnings).toContain('past-answers.csv');
    const script = readdirSync(path.join(site, 'assets')).find((name) => /^record.*js$/.test(name));
    expect(readFileSync(path.join(site, 'assets', script), 'utf8')).toContain('kefir');
  });
});
