import { expect, test } from 'vitest';
import { loadLexicon } from '../src/files/wordlists';
import { replay } from '../src/game/replay';
import { describeLuck, describeSkill, reviewGame } from '../src/analysis/review';
import { createSolver } from '../src/solver/solver';
import { expectRefusal, fivegreen } from './helpers/cli';
import { temporaryFolder } from './helpers/folders';

/** A game of four equally likely words, small enough to work out on paper. */
function reviewSmallGame(guesses, answer = guesses.at(-1)) {
  const words = ['fight', 'light', 'might', 'night'];
  const lexicon = { ...loadLexicon(), words, classic: new Set(words), commonness: new Map() };
  return reviewGame(createSolver({ lexicon }), replay(guesses, answer, false));
}

test('equally good guesses get equal marks', () => {
  for (const guess of ['fight', 'light', 'might', 'night']) {
    expect(reviewSmallGame([guess])[0]).toMatchObject({ wordsBefore: 4, skill: 0, luck: 1.5 });
  }
});

test('a guess that tells nothing gives up one whole guess, and involves no luck', () => {
  const [turn] = reviewSmallGame(['crazy', 'fight']);
  expect(turn).toMatchObject({ wordsLeft: 4, skill: 1, luck: 0 });
  expect(describeSkill(turn)).toBe(`Costly: 1.00 guesses behind ${turn.best.toUpperCase()}`);
});

test('each miss among equal words is half a guess of bad luck', () => {
  const turns = reviewSmallGame(['fight', 'light', 'might', 'night']);
  expect(turns.map((turn) => turn.luck)).toEqual([-0.5, -0.5, -0.5, 0]);
  expect(describeLuck(turns[0])).toBe('Unlucky: the colours cost 0.50 guesses');
});

test('once no known word fits, turns are left without marks', () => {
  const turns = reviewSmallGame(['fight', 'janky']);
  expect(turns[0]).toMatchObject({ wordsLeft: 0, skill: 0, luck: null });
  expect(turns[1]).toMatchObject({ best: null, skill: null, luck: null });
});

test('review prints each turn in plain words, and ends with the share text', async () => {
  const { code, stdout } = await fivegreen('review flock clove cloth --hard --date 2026-12-25');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /24 words left of 12,947\n +Best +[A-Z]{5}\n +Skill +\w+: .+\n +Luck +\w+/,
  );
  expect(stdout).toMatch(/\nWordle 2,015 3\/6\*\n\n⬛🟩🟩🟨⬛\n🟩🟩🟩⬛⬛\n🟩🟩🟩🟩🟩\n$/u);
});

test('a lost game is graded to its end, with a hint if it looks like an earlier puzzle', async () => {
  const cwd = temporaryFolder({ 'wordlists/past-answers.csv': 'date,word\n2025-01-10,tight\n' });
  const args = 'review slate fight might night right wight --answer tight --json';
  const { json, stderr } = await fivegreen(args, { cwd });
  const marks = { skill: expect.any(Number), luck: expect.any(Number) };
  expect(json.turns).toMatchObject(Array(6).fill(marks));
  expect(json.turns[5].luck).toBeLessThan(0);
  expect(json.share).toContain('X/6');
  expect(stderr).toContain('--date 2025-01-10');
});

test.each([
  ['cloth crane --answer cloth', 'Guess 2, CRANE, comes after the win'],
  ['flock crane cloth --hard', 'not allowed in hard mode: 2nd letter must be L'],
  ['fight light might night right sight tight', 'at most six guesses'],
])('"review %s" is refused', async (args, message) => {
  expectRefusal(await fivegreen(`review ${args}`), message);
});
