import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildSite, firstLoadBytes } from '../cypress/tests/tasks/build-site';
import { writeSampleRecord } from '../cypress/tests/tasks/sample-record';
import { draw } from '../src/analysis/draw';
import { seededRandom, shuffled } from '../src/common/random';
import { loadLexicon } from '../src/files/package-files';
import { boardsOf } from '../src/game/boards';
import { puzzleDate } from '../src/game/calendar';
import { GAMES, WORDLE } from '../src/game/games';
import { parseFacts } from '../src/game/parse';
import { pastAnswersFile } from '../src/past-answers/find-history';
import { addPastAnswers } from '../src/past-answers/store';
import { dayFrom } from '../src/record/day-record';
import { resultPath } from '../src/record/paths';
import { formatDay } from '../src/record/stored-day';
import { SAMPLE_ANSWER, STARTERS } from '../src/site/draw/link';
import { linkTo, readLink } from '../src/site/helper/link';
import { packWords, unpackWords } from '../src/site/parts/packed-words';
import { packDay, unpackDay } from '../src/site/record/packed-day';
import { STRATEGY_NAMES } from '../src/solver/strategies/strategy';
import { temporaryFolder, writeFiles } from './helpers/folders';
import { crowdedWord } from './helpers/words';
import * as drawing from '../src/site/draw/link';

const lexicon = loadLexicon();
const FACTS = [...parseFacts('g', 'b1,a2'), ...parseFacts('y', 'r3'), ...parseFacts('b', 'xy')];

/** Boards of which some are solved, because the answers are among the words to guess from. */
function anyBoards(game) {
  const words = (length) => fc.array(crowdedWord, { minLength: length, maxLength: length });
  return fc
    .tuple(words(game.boards), words(game.turns - game.boards))
    .chain(([answers, others]) =>
      fc.shuffledSubarray([...answers, ...others]).map((guesses) => boardsOf(guesses, answers)),
    );
}

describe("the helper's links", () => {
  test('any game comes back from its link', () => {
    const setups = fc.constantFrom(...GAMES).chain((game) =>
      fc.record({
        game: fc.constant(game),
        boards: anyBoards(game),
        facts: game.boards === 1 ? fc.subarray(FACTS) : fc.constant([]),
        hard: game.hasHardMode ? fc.boolean() : fc.constant(false),
        strategy: fc.constantFrom(...STRATEGY_NAMES),
        common: fc.boolean(),
        hint: fc.boolean(),
        forgetHistory: fc.boolean(),
      }),
    );
    fc.assert(
      fc.property(setups, (setup) => {
        const read = readLink(linkTo(setup));
        expect(read.problem).toBeUndefined();
        expect(linkTo(read.setup)).toBe(linkTo(setup));
        expect(read.setup).toEqual(setup);
      }),
    );
  });

  test.each([
    ['?rows=crane:bbbyb,split:bby', /needs five colours/, '?rows=crane:bbbyb'],
    ['?rows=flock:bgg,crane:bbbyb&hard=true', /needs five/, '?rows=crane:bbbyb&hard=true'],
    ['?rows=%E0%A4%A', /is not a row/, ''],
    [
      `?rows=${'flock:bggyb,'.repeat(7)}`,
      /at most 6 rows/,
      `?rows=${Array(6).fill('flock:bggyb')}`,
    ],
    ['?rows=FLOCK%3A02210&strategy=constructor', /"constructor" is not/, '?rows=flock:bggyb'],
    [
      '?game=dordle&rows=rainy:ggggg/bbybb,movie:gg',
      /for 1 board/,
      '?game=dordle&rows=rainy:ggggg/bbybb',
    ],
    ['?game=chess&green=b9&grey=x', /"chess" is not a game/, '?grey=x'],
  ])('%s gets a message, and its sound parts are kept', (query, message, kept) => {
    const { setup, problem } = readLink(query);
    expect(problem).toMatch(message);
    expect(linkTo(setup)).toBe(kept);
  });

  test.each(['.', ').', '!', '”', '...'])('a link with %s after it opens whole', (marks) => {
    for (const query of ['?rows=crane:bbbyb,split:bbybb', '?hard=true', '?game=quordle']) {
      const { setup, problem } = readLink(query + marks);
      expect([linkTo(setup), problem]).toEqual([query, undefined]);
    }
    expect(drawing.readLink(`?answer=cloth${marks}`).drawing.answer).toBe('cloth');
    expect(drawing.readLink(`?seed=owl${marks}`).drawing.seed).toBe('owl');
  });

  test('the dots of a link that was cut short are not grey tiles', () => {
    const { setup, problem } = readLink('?rows=crane:bbbyb,split:bg...');
    expect(problem).toMatch(/needs five colours/);
    expect(linkTo(setup)).toBe('?rows=crane:bbbyb');
  });
});

describe('the drawing board', () => {
  test.each(Object.entries(STARTERS))('the %s starter can be painted', (_name, picture) => {
    const rows = draw(picture, { lexicon, answer: SAMPLE_ANSWER });
    expect(rows.filter((row) => row.word === null)).toEqual([]);
  });

  test('a link that was cut short keeps its whole rows', () => {
    const { drawing: kept, problem } = drawing.readLink('?picture=ggbgg,ybbby,gg');
    expect(kept.picture.slice(0, 3)).toEqual(['ggbgg', 'ybbby', 'bbbbb']);
    expect(problem).toMatch(/five colours/);
  });

  test('a short picture is filled up with grey, and a tall one gets a message', () => {
    expect(drawing.readLink('?picture=ggbgg').drawing.picture).toEqual([
      'ggbgg',
      ...STARTERS.Blank.slice(1),
    ]);
    expect(drawing.readLink(`?picture=${'bbbbb,'.repeat(7)}`).problem).toMatch(/not 7/);
  });
});

test('any day comes back from the form in which the site carries it', () => {
  const days = fc
    .constantFrom(...GAMES)
    .chain((game) =>
      fc
        .array(anyBoards(game), { maxLength: 2 })
        .map((attempts) => dayFrom({ game, date: '2026-03-03', hard: true, attempts })),
    );
  fc.assert(
    fc.property(days, (day) => void expect(unpackDay(day.game, packDay(day))).toEqual(day)),
  );
});

test('the word bank comes back from the form in which the site carries it', () => {
  expect(unpackWords(packWords(lexicon.words))).toEqual(lexicon.words.toSorted());
});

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
