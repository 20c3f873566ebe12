/** A copy of a page as it is now, for a picture of its boards after they have gone. */
export class PageCopy {
  private readonly root: HTMLElement;
  private readonly shadowRoots = new Map<ShadowRoot, CSSStyleSheet[]>();
  /** It has no window, so nothing in it loads or runs. */
  private readonly owner: Document;

  constructor(private readonly original: Document) {
    this.owner = original.implementation.createHTMLDocument();
    this.root = this.copyOf(original.documentElement) as HTMLElement;
  }

  /** Shows the copy in place of a document's own body. It has no scripts or frames. */
  showIn({ documentElement, head, body }: Document): void {
    const { root } = this;
    for (const name of documentElement.getAttributeNames()) documentElement.removeAttribute(name);
    for (const each of root.attributes) documentElement.setAttributeNode(each.cloneNode() as Attr);
    // The styles that are there stay, since a script may have added rules that no copy holds.
    head.append(...root.querySelectorAll('head style, head link[rel="stylesheet"]'));
    body.replaceWith(root.querySelector('body')!);
    // A sheet that a script made serves only the document that it was made for.
    if (body.ownerDocument === this.original)
      for (const [shadowRoot, sheets] of this.shadowRoots) shadowRoot.adoptedStyleSheets = sheets;
  }

  /** A deep `cloneNode` would leave the shadow roots out. */
  private copyOf(node: Node): Node {
    const copy = this.owner.importNode(node) as Element;
    const { shadowRoot } = node as Element;
    if (shadowRoot) {
      const inner = copy.shadowRoot ?? copy.attachShadow({ mode: 'open' });
      inner.replaceChildren(...this.childrenOf(shadowRoot));
      this.shadowRoots.set(inner, [...shadowRoot.adoptedStyleSheets]);
    }
    for (const child of this.childrenOf(node)) copy.appendChild(child);
    return copy;
  }

  private childrenOf({ childNodes }: Node): Node[] {
    return [...childNodes]
      .filter(({ nodeName }) => !/^(script|iframe)$/i.test(nodeName))
      .map((child) => this.copyOf(child));
  }
}
