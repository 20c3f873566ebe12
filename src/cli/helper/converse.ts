import { createInterface } from 'node:readline';
import type { Adviser } from '../../analysis/adviser';
import type { Clues } from '../../analysis/clues';
import { InputError } from '../../common/errors';
import { note, print } from '../shared/output';
import { Conversation } from './conversation';
import type { Mode } from './presenter';

/** Talks a player through a game, until they quit or the input ends. */
export async function converse(adviser: Adviser, mode: Mode, start: Clues): Promise<void> {
  const conversation = new Conversation(adviser, mode);
  conversation.begin(start);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  let isAsking = process.stdin.isTTY;
  // Lines that were typed ahead still arrive after the input has ended.
  terminal.once('close', () => (isAsking = false));
  const ask = () => {
    terminal.setPrompt(conversation.prompt);
    if (isAsking) terminal.prompt();
  };

  ask();
  for await (const line of terminal) {
    const entry = line.trim().toLowerCase();
    if (['quit', 'exit', 'q'].includes(entry)) return terminal.close();
    try {
      conversation.take(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(error.message);
    }
    ask();
  }
  // Ctrl-C and Ctrl-D leave the cursor on the prompt's line.
  if (process.stdin.isTTY) print(['']);
}
