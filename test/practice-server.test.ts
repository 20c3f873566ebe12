import { expect, onTestFinished, test } from 'vitest';
import { PracticeServer } from '../src/practice/server';

test('the practice server sets no time limit on an idle connection', async () => {
  const server = await PracticeServer.start();
  onTestFinished(() => server.close());
  const { headers } = await fetch(server.url);
  expect(headers.get('connection')).toBe('keep-alive');
  expect(headers.get('keep-alive')).toBeNull();
});
