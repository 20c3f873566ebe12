// Older forks' workflows call this, and a workflow cannot update itself. It is `fivegreen daily`.
import * as daily from '../src/cli/daily';
import { runProgram } from '../src/cli/shared/program';

void runProgram([['daily', '', async () => daily]], ['daily', ...process.argv.slice(2)]);
