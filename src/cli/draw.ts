import { draw, type PaintedRow } from '../analysis/draw';
import { InputError } from '../common/errors';
import { counted, quote } from '../common/wording';
import { lexiconOf } from '../files/game-lexicon';
import { readStandardInput, readText } from '../files/read-text';
import type { Game } from '../game/games';
import { parseGrid } from '../game/grid';
import { parseWord } from '../game/parse';
import type { Command } from './shared/command';
import { dim, tiles } from './shared/format';
import { noteNonBankWords } from './shared/inputs';
import { fileOption, forGameOption } from './shared/options';
import { noResult, note, printResult, type OutputOptions } from './shared/output';

const MAX_MEGABYTES = 1;

interface DrawOptions extends OutputOptions {
  readonly game: Game;
  readonly answer: string;
  readonly seed?: string;
  readonly file?: string;
}

export function define(command: Command): void {
  const answer = forGameOption('--answer <word>', 'the answer of the game', parseWord);
  command
    .description(
      'Find the guesses that paint a picture when the answer is known. Everyday words come ' +
        'first. A row that no word paints is shown as ?????, with the nearest that one does.',
    )
    .argument(
      '[colours...]',
      'a row for each turn, such as bgggb, or a share grid (default: stdin)',
    )
    .addOption(answer.makeOptionMandatory())
    .gameOption()
    .option('--seed <text>', 'gives other words for the same picture')
    .addOption(fileOption('--file', 'a text file that holds the picture'))
    // With `-` for grey, a row such as `-ggg-` looks like an option.
    .allowUnknownOption()
    .examples({
      'draw ygbbb bgbbg bgggg bgggb bbbbb ggggg --answer could': 'a duck',
      'draw .y.y. ..... g...g .ggg. --answer could --seed 2': 'a smile, in other words',
      'draw --answer cloth --file shared.txt': 'a game that looks like a shared one',
    })
    .action(paint);
}

async function paint(args: string[], options: DrawOptions): Promise<void> {
  const { game, answer, seed } = options;
  const picture = parseGrid(await pictureText(args, options.file), game);
  const lexicon = lexiconOf(game);
  const rows = draw(picture, { game, lexicon, answer, seed });
  const warning = rows.at(-1)!.warning;
  if (warning) note(`Note: ${warning}`);
  else noteNonBankWords([answer], { game, lexicon });

  printResult(options, { words: rows.map((row) => row.word), rows }, () =>
    rows.map((row) => rowLine(game, row)),
  );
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
  if (args.length === 0) return readText(file, MAX_MEGABYTES);
  throw new InputError('There are two pictures; give either rows or --file.');
}

async function pastedText(): Promise<string> {
  if (process.stdin.isTTY) note('Paste the picture, then press Ctrl+D on a new line.');
  return readStandardInput(MAX_MEGABYTES);
}

function rowLine(game: Game, { colours, word, choices, nearest }: PaintedRow): string {
  const guess = word ?? '?'.repeat(game.length);
  const remark = nearest
    ? `nearest: ${nearest.guess}  ${tiles(game, nearest)}`
    : dim(counted(choices, 'word'));
  return `${guess}  ${tiles(game, { guess, colours })}  ${remark}`;
}
