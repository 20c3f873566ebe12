import { tileElements, type View } from './board-reader';
import { ancestryOf } from './dom';

/** A copy of the part of a page that holds the boards, for a picture of them after they have gone. */
export class BoardsCopy {
  private readonly original: Element;
  private readonly copy: Node;

  constructor(view: View) {
    const [first, ...others] = tileElements(view).map(ancestryOf);
    const { body } = view.document;
    const holders = first!.filter((each) => others.every((around) => around.includes(each)));
    this.original = holders.find((each) => each.parentElement === body) ?? body;
    this.copy = this.original.cloneNode(true);
  }

  /** Shows the copy in the original's place. Returns a function that undoes that. */
  putBack(document: Document): () => void {
    const { original, copy } = this;
    const replaced =
      original.isConnected && original.ownerDocument === document ? original : document.body;
    const shown =
      copy.nodeName === 'BODY' || replaced === original ? copy : document.createElement('body');
    if (shown !== copy) shown.appendChild(copy);
    replaced.replaceWith(shown);
    return () => (shown as Element).replaceWith(replaced);
  }
}
