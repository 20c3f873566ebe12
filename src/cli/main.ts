import { createRequire } from 'node:module';
import { runProgram, type Commands } from './shared/program';

// Only the command that is asked for gets loaded, and without Node's slower loader of ES modules.
const load = (file: string) => async () => createRequire(__filename)(file);

// prettier-ignore
const COMMANDS: Commands = [
  ['play', 'have the bot play in a browser', load('./play')],
  ['stats', "show the bot's record", load('./stats')],
  ['daily', 'the steps of a daily run: gate and commit', load('./daily')],
  ['suggest', 'help with your own game: words left and best guesses', load('./suggest')],
  ['find', 'list the words that fit a pattern', load('./find')],
  ['history', 'fetch or import past answers', load('./history')],
  ['draw', 'find the words that paint a picture', load('./draw')],
  ['review', 'grade a finished game for skill and luck', load('./review')],
  ['bench', 'measure a strategy on past puzzles or on every word', load('./bench')],
  ['tree', 'find the optimal tree of guesses for an opener', load('./tree')],
  ['practice', 'serve the offline practice page', load('./practice')],
];

void runProgram(COMMANDS, process.argv.slice(2));
