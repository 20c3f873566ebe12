// Measures the figures of docs/benchmarks.md and prints them as its tables.
//   npm run bench -- HISTORY [days] [prior] [words] [turns]
//   npm run bench -- [trees] [games] [game-turns] [openers] [commit] [colours]
// With no part named it runs them all. `days` also redraws docs/benchmarks.svg.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { InputError } from '../src/common/errors';
import { formatNumber } from '../src/common/wording';
import { loadLexicon, packageRoot } from '../src/files/package-files';
import { addDays } from '../src/game/calendar';
import { coloursOf } from '../src/game/colours';
import { WORDLE } from '../src/game/games';
import { readHistoryFile } from '../src/past-answers/read';
import { priorFor, type PastAnswer } from '../src/solver/prior';
import { chart } from './bench/chart';
import { colours } from './bench/colour-check';
import { commit } from './bench/commit';
import { games, gameTurns, openers } from './bench/more-games';
import {
  benchRow,
  printBenchHeading,
  printHeading,
  printRow,
  SUGGEST_COLUMNS,
  suggestRow,
} from './bench/table';
import { timed } from './bench/timed';

const FROM = '2025-01-01';
const TO = '2026-08-22';
const NEXT_DAY = addDays(TO, 1);

const PLAYERS = {
  best: [],
  bold: ['--strategy', 'bold'],
  'best, hard mode': ['--hard'],
  'best, no history': ['--forget-history'],
  'entropy, from SAINT': ['--strategy', 'entropy', '--opener', 'saint'],
  frequency: ['--strategy', 'frequency'],
  random: ['--strategy', 'random', '--seed', '1'],
};
const TREES = ['salet', 'reast', 'slate', 'crane', 'salet --hard', 'crane --hard', 'slate --hard'];

function days(file: string): void {
  printBenchHeading(WORDLE);
  const results = Object.entries(PLAYERS).map(([name, args]) => ({
    name,
    ...benchRow(WORDLE, name, ['--history', file, '--from', FROM, '--to', TO, ...args]),
  }));
  const title = `Guesses on the real puzzles, ${FROM} to ${TO}`;
  writeFileSync(path.join(packageRoot, 'docs/benchmarks.svg'), chart(title, results));
}

function prior(file: string): void {
  const lexicon = loadLexicon();
  const answers = readHistoryFile(file);
  const played = answers.filter(({ date }) => date >= FROM && date <= TO);
  const histories: Record<string, (date: string) => PastAnswer[]> = {
    Complete: () => answers,
    '200 days stale': (date) => {
      const lastKnown = addDays(date, -200);
      return answers.filter((past) => past.date < lastKnown);
    },
    'Every other day missing': () => answers.filter((_, index) => index % 2 === 0),
    Empty: () => [],
  };
  printHeading('History', 'Log-loss in bits');
  for (const [name, historyOn] of Object.entries(histories)) {
    let bits = 0;
    for (const { date, word } of played) {
      const weightOf = priorFor(WORDLE, lexicon, historyOn(date), date);
      const total = lexicon.words.reduce((sum, each) => sum + weightOf(each), 0);
      bits -= Math.log2(weightOf(word) / total);
    }
    printRow(name, (bits / played.length).toFixed(2));
  }
}

function words(file: string): void {
  printBenchHeading(WORDLE);
  for (const name of ['best', 'best, no history', 'bold'] as const) {
    benchRow(WORDLE, name, ['--all', '--history', file, '--date', NEXT_DAY, ...PLAYERS[name]]);
  }
}

function trees(): void {
  printHeading('Opener', 'Total', 'Seconds');
  for (const args of TREES) {
    const { json, seconds } = timed<{ total: number | null }>(`tree --opener ${args}`.split(' '));
    printRow(args, json.total === null ? 'no tree' : formatNumber(json.total), seconds.toFixed(2));
  }
}

/** The first turn, and second turns after the book's opener, a good one and a dreadful one. */
function turns(file: string): void {
  const answers = ['bills', 'cover', 'fuzzy', 'match', 'sores', 'vexed'];
  const secondTurns = ['saint', 'crane', 'xylyl'].flatMap((guess) =>
    answers.map((answer) => `${guess}:${coloursOf(guess, answer)}`),
  );
  const positions = [[], ...[...new Set(secondTurns)].map((row) => [row])];
  const known = ['--history', file, '--date', NEXT_DAY];
  const modes = {
    'With history': known,
    'With history, hard mode': [...known, '--hard'],
    'No history': ['--date', NEXT_DAY],
    'No history, hard mode': ['--date', NEXT_DAY, '--hard'],
  };
  printHeading(...SUGGEST_COLUMNS);
  for (const [name, args] of Object.entries(modes)) {
    suggestRow(
      name,
      positions.map((rows) => [...rows, ...args]),
    );
  }
}

const WITH_HISTORY = { days, prior, words, turns };
const PARTS = new Map<string, (file: string) => void | Promise<void>>(
  Object.entries({
    ...WITH_HISTORY,
    trees,
    games,
    'game-turns': gameTurns,
    openers,
    commit,
    colours,
  }),
);

async function main(): Promise<void> {
  const args = process.argv.slice(2);
  const [file = '', ...unknown] = args.filter((arg) => !PARTS.has(arg));
  const named = args.filter((arg) => PARTS.has(arg));
  const wanted = named.length > 0 ? named : [...PARTS.keys()];
  if (unknown.length > 0 || (!file && wanted.some((name) => name in WITH_HISTORY))) {
    throw new InputError(`Usage: npm run bench -- HISTORY.csv [${[...PARTS.keys()].join('] [')}]`);
  }
  if (file && !readHistoryFile(file).some(({ date }) => date >= FROM && date <= TO)) {
    throw new InputError(`${file} has no day from ${FROM} to ${TO}; try "fivegreen history sync".`);
  }
  console.log(`${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const name of wanted) await PARTS.get(name)!(path.resolve(file));
}

main().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
});
