import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/game/games';
import { parseFacts } from '../../../src/game/parse';
import { linkTo, readLink } from '../../../src/site/helper/link';
import { STRATEGY_NAMES } from '../../../src/solver/strategies/strategy';
import { anyBoards } from '../../helpers/words';
import * as drawing from '../../../src/site/draw/link';

const FACTS = [...parseFacts('g', 'b1,a2'), ...parseFacts('y', 'r3'), ...parseFacts('b', 'xy')];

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
    ['?rows=flock:bgg,crane:bbbyb&hard=true', /needs five/, '?hard=true&rows=crane:bbbyb'],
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

  test('a link for hints that is cut anywhere has either hints or no clues', () => {
    const old = '?rows=flock:bggyb&green=l2&hard=true&hint=true';
    const link = linkTo(readLink(old).setup);
    for (let end = 0; end <= link.length; end++) {
      const { hint, boards, facts } = readLink(link.slice(0, end)).setup;
      expect(hint || boards.flat().length + facts.length === 0).toBe(true);
    }
    for (const cut of [2, 4, 5]) expect(readLink(old.slice(0, -cut)).setup.hint).toBe(true);
  });

  test('the dots of a link that was cut short are not grey tiles', () => {
    const { setup, problem } = readLink('?rows=crane:bbbyb,split:bg...');
    expect(problem).toMatch(/needs five colours/);
    expect(linkTo(setup)).toBe('?rows=crane:bbbyb');
  });
});
