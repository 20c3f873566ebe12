import { useState } from 'preact/hooks';
import { messageOf } from '../../common/errors';
import { WORD_LENGTH } from '../../game/colours';
import { usePageEvent } from '../parts/use-page-event';
import { parsePicture } from './link';

/** What a player types or pastes as the answer. Any longer text is meant as a picture. */
const ONE_WORD = /^[\s\p{P}]*\p{L}*[\s\p{P}]*$/u;
const NO_CLIPBOARD = 'The browser would not hand over the grid. Paste it into the answer instead.';

/** Loads a share grid that is pasted anywhere on the page, the answer's field included. */
export function usePaste(onPicture: (picture: readonly string[]) => void) {
  const [problem, setProblem] = useState<string>();

  function load(text: string): void {
    try {
      onPicture(parsePicture(text));
      setProblem(undefined);
    } catch (error) {
      setProblem(`That is not a picture. ${messageOf(error)}`);
    }
  }

  function take(event: Event, text: string): void {
    const isInField = (event.target as Element).matches('.word-field input');
    if (isInField && ONE_WORD.test(text)) return;
    event.preventDefault();
    load(text);
  }

  usePageEvent('paste', (event) => take(event, event.clipboardData?.getData('text') ?? ''));
  // A phone's keyboard offers the clipboard too, and enters it as if it had been typed at once.
  usePageEvent('beforeinput', (event) => {
    if (event.data && event.data.length > WORD_LENGTH) take(event, event.data);
  });

  async function pasteFromClipboard(): Promise<void> {
    try {
      load(await navigator.clipboard.readText());
    } catch {
      setProblem(NO_CLIPBOARD);
    }
  }

  return { problem, pasteFromClipboard, forgetProblem: () => setProblem(undefined) };
}
