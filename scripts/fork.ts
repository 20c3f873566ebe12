// For a fork's owner: `start` begins their own record, and `update` takes upstream's code.
import { parseArgs } from 'node:util';
import { readSettings } from '../src/bot/node/settings';
import { messageOf } from '../src/common/errors';
import { runForkStep, startOwnRecord, updateFromUpstream } from '../src/repository/fork';
import { Git } from '../src/repository/git';
import { addToSummary } from '../src/repository/workflow';

async function main(): Promise<string[]> {
  const { values, positionals } = parseArgs({
    options: { push: { type: 'boolean' }, 'dry-run': { type: 'boolean' } },
    allowPositionals: true,
  });
  const { push = false, 'dry-run': isDryRun = false } = values;
  const [name, address] = positionals;
  const settings = readSettings(process.env);
  const upstream = address || Git.open(settings.home).remoteUrl('upstream');

  if (name === 'start') {
    const step = startOwnRecord({ settings, upstream, isDryRun });
    return runForkStep(step, settings, { push: push && !isDryRun });
  }
  if (name !== 'update') throw new Error('Name a step: start or update.');
  if (isDryRun)
    throw new Error('Only fork:start takes --dry-run. To look first, leave out --push.');
  if (!upstream)
    throw new Error('Name the repository to update from: npm run fork:update -- ADDRESS');
  return runForkStep(updateFromUpstream(settings, upstream), settings, { push });
}

function say(sentences: string[]): void {
  console.log(sentences.join('\n'));
  addToSummary(sentences);
}

main().then(say, (error: unknown) => {
  say([messageOf(error)]);
  process.exitCode = 1;
});
