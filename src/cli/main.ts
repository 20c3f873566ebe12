import { runProgram, type Commands } from './shared/program';

// Only the command that is asked for gets loaded.
// prettier-ignore
const COMMANDS: Commands = [
  ['play', 'have the bot play in a browser', () => import('./play.js')],
  ['diagnose', 'say what the bot sees on the page that it failed on', () => import('./diagnose.js')],
  ['stats', "show the bot's record", () => import('./stats.js')],
  ['preview', "show how the README's section would look", () => import('./preview.js')],
  ['daily', 'the steps of a daily run: gate and commit', () => import('./daily.js')],
  ['suggest', 'help with your own game: words left and best guesses', () => import('./suggest.js')],
  ['find', 'list the words that fit a pattern', () => import('./find.js')],
  ['history', 'fetch or import past answers', () => import('./history.js')],
  ['draw', 'find the words that paint a picture', () => import('./draw.js')],
  ['review', 'grade a finished game for skill and luck', () => import('./review.js')],
  ['bench', 'measure a strategy on past puzzles or on every word', () => import('./bench.js')],
  ['tree', 'find the optimal tree of guesses for an opener', () => import('./tree.js')],
  ['practice', 'serve the offline practice page', () => import('./practice.js')],
];

void runProgram(COMMANDS, process.argv.slice(2));
