import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { expect, test } from 'vitest';
import { startFivegreen } from '../helpers/cli';

import { ownDisplay } from '../helpers/cypress';
import { serve } from '../helpers/git-server';

test.skipIf(process.platform === 'win32')('SIGTERM to play stops Cypress too', async () => {
  const requests = new EventEmitter();
  const url = await serve((request) => requests.emit('request', request));
  const env = ownDisplay();
  const play = startFivegreen(`play --url ${url}`, { env });
  const [request] = await once(requests, 'request');
  const processes = () => execFileSync('ps', ['axeww'], { encoding: 'utf8', maxBuffer: Infinity });
  expect(processes()).toContain(env.XDG_CONFIG_HOME);

  play.kill('SIGTERM');
  const [[code]] = await Promise.all([
    once(play, 'exit'),
    new Promise((closed) => request.on('close', closed)),
  ]);
  expect(code).toBe(143);
  await expect.poll(processes, { timeout: 120_000 }).not.toContain(env.XDG_CONFIG_HOME);
});
