import { runProgram, type Commands } from './shared/program';

// Only the command that is asked for gets loaded, which keeps `--help` quick.
// prettier-ignore
const COMMANDS: Commands = [
  ['review', 'grade a finished game for skill and luck', () => import('./review.js')],
];

void runProgram(COMMANDS, process.argv.slice(2));
