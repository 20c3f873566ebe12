import type { Command } from 'commander';
import { draw, type PaintedRow } from '../analysis/draw';
import { InputError } from '../common/errors';
import { counted, quote } from '../common/wording';
import { loadLexicon } from '../files/package-files';
import { readStandardInput, readText } from '../files/read-text';
import { parseGrid } from '../game/grid';
import { dim, tiles } from './shared/format';
import { noteNonBankWords } from './shared/inputs';
import { examples, fileOption, seedOption, wordOption } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';

const NO_WORD = '?????';
const MOST_MEGABYTES = 1;

interface DrawOptions extends OutputOptions {
  readonly answer: string;
  readonly seed?: string;
  readonly file?: string;
}

export function define(command: Command): void {
  command
    .description(
      'Find the guesses that paint a picture when the answer is known. Everyday words come ' +
        `first. A row that no word paints is shown as ${NO_WORD}, with the nearest that one does.`,
    )
    .argument('[colours...]', 'up to six rows such as bgggb, or a share grid (default: stdin)')
    .addOption(wordOption('--answer', 'the answer of the game').makeOptionMandatory())
    .addOption(seedOption('gives other words for the same picture'))
    .addOption(fileOption('--file', 'a text file that holds the picture'))
    // With `-` for grey, a row such as `-ggg-` looks like an option.
    .allowUnknownOption()
    .addHelpText(
      'after',
      examples({
        'draw ygbbb bgbbg bgggg bgggb bbbbb ggggg --answer could': 'a duck',
        'draw .y.y. ..... g...g .ggg. --answer could --seed 2': 'a smile, in other words',
        'draw --answer cloth --file shared.txt': 'a game that looks like a shared one',
      }),
    )
    .action(paint);
}

async function paint(args: string[], options: DrawOptions): Promise<void> {
  const { answer, seed } = options;
  const picture = parseGrid(await pictureText(args, options.file));
  const lexicon = loadLexicon();
  const rows = draw(picture, { lexicon, answer, seed });
  const warning = rows.at(-1)!.warning;
  if (warning) note(`Note: ${warning}`);
  else noteNonBankWords([answer], lexicon);

  printResult(options, { words: rows.map((row) => row.word), rows }, () => rows.map(rowLine));
  rows.forEach(({ reason }, index) => reason && note(`Row ${index + 1}: ${reason}`));
  const impossible = rows.filter((row) => row.word === null).length;
  if (impossible > 0) {
    noResult(`No word paints ${counted(impossible, 'row')}; use the nearest, or another answer.`);
  }
}

async function pictureText(args: string[], file: string | undefined): Promise<string> {
  const stray = args.find((argument) => /^--[a-z]{4}/i.test(argument));
  if (stray) throw new InputError(`Unknown option ${quote(stray)}; see --help.`);
  if (file === undefined) return args.length > 0 ? args.join('\n') : pastedText();
  if (args.length === 0) return readText(file, MOST_MEGABYTES);
  throw new InputError('There are two pictures; give either rows or --file.');
}

async function pastedText(): Promise<string> {
  if (process.stdin.isTTY) note('Paste the picture, then press Ctrl+D on a new line.');
  return readStandardInput(MOST_MEGABYTES);
}

function rowLine({ colours, word, choices, nearest }: PaintedRow): string {
  const guess = word ?? NO_WORD;
  const remark = nearest
    ? `nearest: ${nearest.guess}  ${tiles(nearest)}`
    : dim(counted(choices, 'word'));
  return `${guess}  ${tiles({ guess, colours })}  ${remark}`;
}
