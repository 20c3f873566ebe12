import { screenKeyboard } from '../../page/screen-keys';

const NO_LETTERS = `*, ::before, ::after {
  -webkit-text-fill-color: transparent !important; text-shadow: none !important;
}`;

const withoutLetters = new WeakSet<Document>();

/** Adds a style sheet in a way that no page's security policy forbids. Gives a way to remove it. */
export function addStyle(root: Document | ShadowRoot, css: string): () => void {
  const { CSSStyleSheet } = (root.ownerDocument ?? (root as Document)).defaultView!;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet));
}

/** Makes every letter invisible, and the keyboard too, since blank keys tell letters by their place. */
export function hideLetters(document: Document): void {
  if (!withoutLetters.has(document)) addStyle(document, NO_LETTERS);
  withoutLetters.add(document);
  // Cypress's snapshots leave such a sheet out, but keep the styles of elements.
  document.body.style.setProperty('-webkit-text-fill-color', 'transparent');
  screenKeyboard(document.body)?.style.setProperty('filter', 'opacity(0)');
}
