// Some pages draw a row only once it is sent. Until then, its letters show somewhere else.
import type { Writing } from '../game/games';
import { normalised } from '../game/letters';
import { ancestorsOf, ownText, descendantsOf, visibleText } from './dom';

/** Call this just before typing a letter. Returns a function that finds where the letter has gone. */
export function watchForDraft(
  documents: readonly Document[],
  letter: string,
  game: Writing,
): () => Element | undefined {
  const parts = () => documents.flatMap(({ body }) => descendantsOf(body));
  const showsLetter = (part: Element) => normalised(ownText(part), game) === letter;
  const before = new Map(parts().map((part) => [part, showsLetter(part)]));
  return () => {
    const echo = parts().find((part) => showsLetter(part) && !before.get(part));
    const draft = echo && ancestorsOf(echo).find((each) => before.has(each as HTMLElement));
    return draft && lettersIn(draft, game) === letter ? draft : undefined;
  };
}

export function lettersIn(draft: Element, game: Writing): string {
  return normalised(visibleText(draft).replace(/\s/g, ''), game);
}
