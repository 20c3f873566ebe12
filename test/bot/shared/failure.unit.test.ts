import { expect, test } from 'vitest';
import { failureOfStatus } from '../../../src/bot/shared/failure';

test.each([
  [200, undefined],
  [401, 'blocked'],
  [403, 'blocked'],
  [404, 'page-changed'],
  [429, 'blocked'],
  [503, 'unreachable'],
])('the status %i has the cause %s', (status, cause) => {
  expect(failureOfStatus(status)?.cause).toBe(cause);
});
