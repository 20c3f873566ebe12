/** A copy of a page as it is now, for a picture of its boards after they have gone. */
export class PageCopy {
  private readonly root: HTMLElement;

  constructor(document: Document) {
    this.root = document.documentElement.cloneNode(true) as HTMLElement;
  }

  /** Shows the copy in place of a document's own body. Its scripts do not run again. */
  showIn({ documentElement, head, body }: Document): void {
    const { root } = this;
    for (const frame of root.querySelectorAll('iframe')) frame.remove();
    for (const name of documentElement.getAttributeNames()) documentElement.removeAttribute(name);
    for (const each of root.attributes) documentElement.setAttributeNode(each.cloneNode() as Attr);
    // The styles that are there stay, since a script may have added rules that no copy holds.
    head.append(...root.querySelectorAll('head style, head link[rel="stylesheet"]'));
    body.replaceWith(root.querySelector('body')!);
  }
}
