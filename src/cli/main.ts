import { runProgram, type Commands } from './shared/program';

// Only the command that is asked for gets loaded, which keeps `--help` quick.
// prettier-ignore
const COMMANDS: Commands = [
  ['suggest', 'help with your own game: words left and best guesses', () => import('./suggest.js')],
  ['find', 'list the words that fit a pattern', () => import('./find.js')],
  ['history', 'fetch or import past answers', () => import('./history.js')],
  ['draw', 'find the words that paint a picture', () => import('./draw.js')],
  ['review', 'grade a finished game for skill and luck', () => import('./review.js')],
];

void runProgram(COMMANDS, process.argv.slice(2));
