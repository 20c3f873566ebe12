import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAdviser } from '../../src/analysis/adviser';
import { review } from '../../src/analysis/review';
import { describeFewWords, remarksOn, remarksOnGame } from '../../src/analysis/review-text';
import { loadLexicon } from '../../src/files/package-files';
import { boardsOf, guessesOf } from '../../src/game/boards';
import { today } from '../../src/game/calendar';
import { WORDLE } from '../../src/game/games';
import { expectRefusal, fivegreen } from '../helpers/cli';
import { temporaryFolder } from '../helpers/folders';

const rhymes = (letters) => [...letters].map((letter) => `${letter}ight`);
const textOf = (turn) => Object.fromEntries(remarksOn(turn, WORDLE));

/** A game of a few equally likely words, small enough to work out on paper. */
function reviewSmallGame(
  guesses,
  answer = guesses.at(-1),
  { words = rhymes('flmn'), ...options } = {},
) {
  const lexicon = {
    ...loadLexicon(),
    words,
    classic: new Set(words),
    commonness: new Map(),
    ranks: new Map(),
  };
  const adviser = createAdviser({ game: WORDLE, lexicon, ...options });
  return review(adviser, boardsOf(guesses, [answer]), { answers: [answer] });
}

test('equally good guesses get equal marks', () => {
  for (const guess of rhymes('flmn')) {
    const { turns, skill, luck } = reviewSmallGame([guess]);
    expect(turns[0]).toMatchObject({ wordsBefore: 4, skill: 0, luck: 1.5 });
    expect({ skill, luck }).toEqual({ skill: 99, luck: 97 });
  }
});

test('a guess that tells nothing gives up one whole guess, and involves no luck', () => {
  const { turns, skill } = reviewSmallGame(['crazy', 'fight']);
  expect(turns[0]).toMatchObject({ wordsLeft: 4, skill: 1, luck: 0 });
  expect(textOf(turns[0]).Skill).toBe(`Costly: 1.00 guesses behind ${turns[0].best.toUpperCase()}`);
  expect(skill).toBe(50);
});

test('each miss among equal words is half a guess of bad luck', () => {
  const { turns, luck } = reviewSmallGame(rhymes('flmn'));
  expect(turns.map((turn) => turn.luck)).toEqual([-0.5, -0.5, -0.5, 0]);
  expect(textOf(turns[0]).Luck).toBe('Unlucky: the colours cost 0.50 guesses');
  expect(luck).toBe(2);
});

test('once no known word fits, turns are left without marks', () => {
  const { turns } = reviewSmallGame(['fight', 'crane']);
  expect(turns[0]).toMatchObject({ wordsLeft: 0, skill: 0, luck: null });
  expect(turns[1]).toMatchObject({ best: null, skill: null, luck: null });
});

test("a review lists the few words left, the ignored clue, an old answer and the bot's game", () => {
  const history = [{ date: '2024-05-01', word: 'fight' }];
  const result = reviewSmallGame(['fight', 'sighs', 'night'], 'night', { history });
  const [first, second] = result.turns;
  expect(describeFewWords(first.boards[0])).toBe('light, might, night');
  expect(textOf(first).Used).toMatch(
    /^FIGHT was the answer on 2024-05-01\. .* Without past answers it is Perfect/,
  );
  expect(textOf(second).Clue).toBe(
    'SIGHS could not be the answer: row 1 showed that the 5th letter is T.',
  );
  expect(guessesOf(result.botBoards).at(-1)).toBe('night');
  expect(remarksOnGame(result).map(([label]) => label)).toEqual(['Result', 'Bot', 'Skill', 'Luck']);
});

test('a worse guess is set beside the best, by how each splits the words left', () => {
  const { turns } = reviewSmallGame(['crazy', 'zzzzz', 'night']);
  const remarks = remarksOn(turns[1], WORDLE);
  expect(textOf(turns[1]).Chance).toBe('fight 25.0%, light 25.0%, might 25.0%, night 25.0%');
  expect(remarks.filter(([label]) => label === 'Split').map(([, text]) => text)).toEqual([
    'ZZZZZ: fight, light, might, night',
    'FIGHT: wins if fight | light, might, night',
  ]);
});

test('near a loss it speaks of chances', () => {
  const { turns, outcome } = reviewSmallGame(rhymes('flmnrs'), 'tight', {
    words: rhymes('flmnrst'),
  });
  expect(outcome).toBe('lost');
  expect(textOf(turns[5]).Skill).toMatch(/^Perfect: .*, with a 50.0% chance of winning$/);
  expect(textOf(turns[5]).Luck).toBe('Very unlucky: the chance of winning went from 50.0% to 0.0%');
});

test('no sentence gives more guesses than there were turns left', () => {
  const words = [...rhymes('flmnrstw'), 'films', 'worst'];
  const word = fc.constantFrom(...words);
  fc.assert(
    fc.property(fc.array(word, { minLength: 6, maxLength: 6 }), word, (guesses, answer) => {
      const { turns, skill, luck } = reviewSmallGame(guesses, answer, { words });
      turns.forEach((turn, index) => {
        for (const [, number] of remarksOn(turn, WORDLE)
          .join()
          .matchAll(/([\d.]+) guesses/g)) {
          expect(Number(number)).toBeLessThan(WORDLE.turns - index);
        }
      });
      expect([skill, luck].every((score) => score >= 0 && score <= 99)).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test('review prints each turn in plain words, and ends with the share text', async () => {
  const { code, stdout } = await fivegreen('review flock clove cloth --hard --date 2026-12-25');
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /24 words left of 12,947.*\n(?: +Left .*\n)? +Best +[A-Z]{5}.*\n +Skill +\w+: .+\n +Luck +\w+/,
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

test('rows are taken as suggest takes them, and an unfinished game is not lost', async () => {
  const { json } = await fivegreen('review flock:02210 CLOVE:🟩🟩🟩⬛⬛ --json');
  expect(json).toMatchObject({ outcome: 'unfinished', answer: null, bot: null });
  expect(json.turns.map((turn) => turn.wordsLeft)).toEqual([24, 18]);
  const { stdout } = await fivegreen('review flock clove --answer cloth');
  expect(stdout).toContain('Not finished, with 4 turns left');
  expect(stdout).not.toContain('X/6');
});

test('a game of two boards is graded board by board', async () => {
  const { json } = await fivegreen(
    'review --game dordle flock rainy cloth --answer rainy,cloth --json',
  );
  expect(json.turns.map((turn) => turn.colours)).toEqual(['bbbbb/bggyb', 'ggggg/bbbbb', '/ggggg']);
  expect(json).toMatchObject({ outcome: 'won', bot: { won: true }, skill: expect.any(Number) });
  expect(json.share).toMatch(/^Daily Dordle/);
});

test.each([
  ['cloth crane --answer cloth', 'Guess 2, CRANE, comes after the win'],
  ['flock crane cloth --hard', 'not allowed in hard mode: 2nd letter must be L'],
  ['fight light might night right sight tight', 'at most 6 guesses'],
  ['flock:bggyb --answer crane', 'gets bbbyb if the answer is CRANE'],
  ['crane:gbbbb cloth', 'give them for all or for none'],
  ['crane moist --game dordle', 'add --answer'],
  ['crane --game dordle --answer crane', 'Dordle has 2 answers, not 1'],
])('"review %s" is refused', async (args, message) => {
  expectRefusal(await fivegreen(`review ${args}`), message);
});

test('the bot plays a word that the bank lacks just as it does in a bench', async () => {
  const cwd = temporaryFolder({ 'games.txt': 'zesto\n' });
  const reviewed = await fivegreen('review crane zesto --json', { cwd });
  const benched = await fivegreen('bench --answers games.txt --json', { cwd });
  expect(reviewed.json.bot.guesses).toEqual(benched.json.games[0].guesses);
  expect(reviewed.json.bot.guesses.at(-1)).toBe('zesto');
});

test('two boards cannot have the same answer', async () => {
  const result = await fivegreen('review --game dordle --answer rainy,rainy crane rainy');
  expectRefusal(result, 'RAINY is the answer of two boards');
});

describe('with past answers', () => {
  const USED =
    'date,word\n2024-01-01,grace\n2024-01-02,grade\n2024-01-03,brave\n2026-07-26,grape\n';
  const GAME = 'review stare brave grace grade graze grape --history used.csv';
  const run = (args, env = {}) =>
    fivegreen(args, { cwd: temporaryFolder({ 'used.csv': USED }), env });

  test('a mark that rests on them is also given without, as --forget-history gives it', async () => {
    const { json } = await run(`${GAME} --date 2026-07-26 --json`);
    const forgetful = await run(`${GAME} --date 2026-07-26 --forget-history --json`);
    expect(forgetful.json.skill).toBeGreaterThan(json.skill);
    expect(json.skillWithoutHistory).toBe(forgetful.json.skill);
  });

  test("the day's answer is used, by the puzzle's number too, and a game that disagrees is told", async () => {
    const { json, stderr } = await run('review crane grade --history used.csv --date 1863 --json');
    expect(json).toMatchObject({ answer: 'grape', outcome: 'unfinished' });
    expect(stderr).toContain('the answer of 2026-07-26 was GRAPE');
  });

  test("today's answer is not named to a game that may be another day's", async () => {
    const cwd = temporaryFolder({ 'used.csv': `date,word\n${today()},cloth\n` });
    const { stdout, stderr } = await fivegreen(GAME, { cwd });
    expect(stderr).toContain('was another word');
    expect(stderr + stdout).not.toMatch(/cloth/i);
  });

  test("six words that miss today's answer are told how to count as a loss", async () => {
    const cwd = temporaryFolder({ 'used.csv': `date,word\n${today()},grape\n` });
    const game = 'review stare brave grace grade graze grate --history used.csv --json';
    expect((await fivegreen(game, { cwd })).stderr).toContain('add --date today if you lost');
    expect((await fivegreen(`${game} --date today`, { cwd })).json.outcome).toBe('lost');
  });

  test('--save does not recommend an answer that it would refuse', async () => {
    const { code, stderr } = await run('review brave --history used.csv --date 2026-07-26 --save');
    expect([code, stderr]).toEqual([2, expect.stringContaining('was GRAPE')]);
    expect(stderr).not.toContain('--answer');
  });

  test.each([
    ['--date 2026-07-26 --answer brave', 'was GRAPE, so this game cannot be saved'],
    ['--date 2019-07-01', 'began on 2021-06-19'],
  ])('a game with %s is not saved', async (flags, message) => {
    const { code, stderr } = await run(`review stare brave --history used.csv --save ${flags}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('saved games are counted beside the bot’s, each day once', async () => {
    const env = { XDG_DATA_HOME: temporaryFolder() };
    expect((await run('stats --mine', env)).stdout).toContain('review --save');
    await run(`${GAME} --date 2026-07-26 --save`, env);
    const lost = await run(`${GAME} --date 2026-07-26 --save --json`, env);
    expect(lost.stderr).toContain("in place of that day's earlier game");
    const won = await run('review cloth --date 2026-07-27 --save --json', env);
    expect((await run('stats --mine --json', env)).json).toMatchObject({
      played: 2,
      mean: 3.5,
      bot: { played: 2, won: 2 },
      against: { won: 1, drawn: 0, lost: 1 },
      skill: expect.closeTo((lost.json.skill + won.json.skill) / 2, -0.1),
    });
    expect((await run('stats --json', env)).json.played).toBe(0);
  });

  test.each(['', ' --forget-history'])(
    'a game saved%s before they were known gets the marks that it would get now',
    async (flag) => {
      const [early, late] = [1, 2].map(() => ({ XDG_DATA_HOME: temporaryFolder() }));
      const game = `review stare brave grace grade grape --date 2026-07-26 --save${flag}`;
      const mine = async (env) => (await run('stats --mine --json', env)).json;
      await run(game, early);
      await run(`${game} --history used.csv`, late);
      const expected = await mine(late);
      const undated = path.join(temporaryFolder({ 'all.txt': 'grace\nbrave\n' }), 'all.txt');
      const before = await mine(early);
      expect(before).not.toEqual(expected);
      expect(await mine({ ...early, WORDLE_HISTORY: undated })).toEqual(before);
      expect(await mine({ ...early, WORDLE_HISTORY: 'used.csv' })).toEqual(expected);
      expect(await mine(early)).toEqual(expected);
    },
  );
});

test('--date takes yesterday', async () => {
  const numberOn = async (flags) =>
    Number((await fivegreen(`review cloth ${flags}`)).json.share.split(' ')[1].replace(',', ''));
  expect(await numberOn('--json --date yesterday')).toBe((await numberOn('--json')) - 1);
});

test.each(['2.018', '2 018', '2\u202f018', '2,018', '#2018'])('--date takes %s', async (number) => {
  const { json } = await fivegreen(['review', 'cloth', '--json', '--date', number]);
  expect(json.share).toContain('Wordle 2,018 ');
});

test.each(['Wordle 1,718 2/6\n\n⬛🟩🟩🟨⬛\n🟩🟩🟩🟩🟩', '⬛🟩🟩🟨⬛ 🟩🟩🟩🟩🟩'])(
  'the share text %j is told that it has no words',
  async (text) => expectRefusal(await fivegreen(['review', text]), 'colours but no words'),
);

test('rows may have a space in place of the colon, in quotes or not', async () => {
  const { json } = await fivegreen(['review', 'flock', '02210', 'cloth 🟩🟩🟩🟩🟩', '--json']);
  expect(json.outcome).toBe('won');
});

test('several openers are played in their order', async () => {
  const cwd = temporaryFolder({ 'games.txt': 'flock\n' });
  const { json } = await fivegreen('bench --answers games.txt --opener stare,doily --json', {
    cwd,
  });
  expect(json.games[0].guesses.slice(0, 2)).toEqual(['stare', 'doily']);
});
