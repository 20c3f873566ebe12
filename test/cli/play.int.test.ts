import { test } from 'vitest';
import { expectRefusal, fivegreen } from '../helpers/cli';

test.each([
  ['--answer kefir --url http://127.0.0.1:9', 'add --practice'],
  ['--practice --url http://127.0.0.1:9', 'cannot be used with'],
  ['--practice --live', 'never counts as live'],
  ['--url 127.0.0.1', 'http://'],
  ['--practice --draw ggggy --answer could', 'No word paints row 1'],
  ['--practice --draw bgggb', 'needs an answer'],
])('play %s is refused before anything starts', async (args, message) => {
  expectRefusal(await fivegreen(`play ${args}`), message);
});
