import { optimalTree, TREE_WIDTH, type Tree } from '../analysis/tree';
import { formatNumber } from '../common/wording';
import { loadLexicon } from '../files/package-files';
import { WORDLE } from '../game/games';
import { parseWord } from '../game/parse';
import type { Command } from './shared/command';
import { noteNonBankWords } from './shared/inputs';
import { countOption, parsedOption } from './shared/options';
import { noResult, printResult, type OutputOptions } from './shared/output';
import { progressBar } from './shared/progress';

interface TreeOptions extends OutputOptions {
  readonly opener: string;
  readonly hard?: boolean;
  readonly width?: number;
}

export function define(command: Command): void {
  const widths = `${TREE_WIDTH.normal}, or ${TREE_WIDTH.hard} in hard mode`;
  command
    .description(
      'Find the tree of guesses that wins the 2,309 classic answers in the fewest guesses in ' +
        'total, each within six. A line is the colours of the guess above it, then the next guess.',
    )
    .addOption(parsedOption('--opener <word>', 'the first guess', parseWord).makeOptionMandatory())
    .hardOption()
    .addOption(
      countOption('--width <count>', `guesses to try in each position (default: ${widths})`),
    )
    .examples({
      'tree --opener salet': 'the best tree that there is',
      'tree --opener crane --hard --json': 'a hard-mode tree, for a script',
    })
    .action(findTree);
}

function findTree(options: TreeOptions): void {
  const { opener, hard, width } = options;
  const lexicon = loadLexicon();
  noteNonBankWords([opener], { game: WORDLE, lexicon });
  const bar = progressBar('Searching');
  const found = optimalTree({ game: WORDLE, lexicon, opener, hard, width, onProgress: bar.update });
  bar.finish();

  if (!found) {
    printResult(options, { total: null, tree: null }, () => []);
    return noResult(
      `No tree was found that wins every answer in six from ${opener.toUpperCase()}` +
        `${hard ? ' in hard mode' : ''}; try another opener.`,
    );
  }
  const { total, tree } = found;
  const answers = lexicon.classic.size;
  printResult(options, found, () => [
    tree.guess,
    ...branchLines(tree, '  '),
    '',
    `Total: ${formatNumber(total)} guesses for ${formatNumber(answers)} answers, ${(total / answers).toFixed(4)} each.`,
  ]);
}

function branchLines({ next }: Tree, indent: string): string[] {
  return Object.keys(next)
    .sort()
    .flatMap((colours) => [
      `${indent}${colours} ${next[colours]!.guess}`,
      ...branchLines(next[colours]!, `${indent}  `),
    ]);
}
