// The page lives in another window, so nothing here may use `instanceof` or this window's globals.

export function styleOf(element: Element, pseudo?: string): CSSStyleDeclaration {
  return element.ownerDocument.defaultView!.getComputedStyle(element, pseudo);
}

/** An element's children, those in its open shadow root included. */
export function childrenOf(element: Element): HTMLElement[] {
  return [...(element.shadowRoot?.children ?? []), ...element.children] as HTMLElement[];
}

/** An element and all that is inside it, through open shadow roots. */
export function treeOf(element: Element): HTMLElement[] {
  return [element as HTMLElement, ...childrenOf(element).flatMap(treeOf)];
}

/** An element and all that it is inside of, innermost first, through shadow roots. */
export function ancestryOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent ? [element, ...ancestryOf(parent)] : [element];
}

export function isShown(element: Element): boolean {
  return element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
}

export function shown(root: ParentNode, selector: string | undefined): HTMLElement[] {
  return selector ? [...root.querySelectorAll<HTMLElement>(selector)].filter(isShown) : [];
}

/** Whether an element lies over the page's flow. */
export function isFloating(element: Element): boolean {
  return ['fixed', 'absolute'].includes(styleOf(element).position);
}

/** An element's own text, without its children's. */
export function ownText(element: Element): string {
  const nodes = [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes];
  const texts = nodes.filter((node) => node.nodeType === node.TEXT_NODE);
  return texts
    .map((node) => node.textContent)
    .join('')
    .trim();
}

/** The text that a person can see in an element. */
export function visibleText(element: Element): string {
  const texts = treeOf(element).filter(isShown).map(ownText);
  return texts.filter(Boolean).join(' ');
}

export function centreOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** What a press on the middle of an element would hit. Returns undefined if that is out of the window. */
export function elementAt(element: Element): Element | undefined {
  const { x, y } = centreOf(element);
  let top = element.ownerDocument.elementFromPoint(x, y);
  for (let inner; (inner = top?.shadowRoot?.elementFromPoint(x, y)) && inner !== top;) top = inner;
  return top ?? undefined;
}

/** The same, after scrolling to the element if need be. */
export function elementOver(element: Element): Element | undefined {
  if (!elementAt(element)) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  return elementAt(element);
}

/** Whether a person could press it, given a large enough window: it is enabled, and not covered. */
export function isPressable(element: Element): boolean {
  if (!isShown(element) || element.matches(':disabled, [aria-disabled="true"]')) return false;
  if (holds(element, elementOver(element))) return true;
  // It may only be scrolled out of sight within a box.
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const top = elementOver(element);
  return top ? holds(element, top) : isInFrontOverlay(element);
}

/** An overlay that is fixed and cannot scroll may keep a control out of the window for good. */
function isInFrontOverlay(element: Element): boolean {
  const overlay = ancestryOf(element).find((each) => styleOf(each).position === 'fixed');
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const middle = element.ownerDocument.elementFromPoint(clientWidth / 2, clientHeight / 2);
  return overlay !== undefined && holds(overlay, middle ?? undefined);
}

function holds(outer: Element, inner: Element | undefined): boolean {
  return inner !== undefined && ancestryOf(inner).includes(outer);
}

/** Whether anything in these elements is in an animation that will end. */
export function isAnimating(elements: readonly Element[]): boolean {
  return elements
    .flatMap((element) => element.getAnimations())
    .some(
      ({ playState, effect }) =>
        playState === 'running' && effect?.getTiming().iterations !== Infinity,
    );
}

/** In pixels. A frame with a shorter side is too small to hold a game. */
const SMALLEST_FRAME = 150;

/**
 * A document, and those of the frames in it that could hold a game. The browser hides what is in
 * another origin's frame. A frame with no address of its own was written by an advertiser's script.
 */
export function documentsIn(document: Document): Document[] {
  const frames = [...document.querySelectorAll('iframe')].filter(
    (frame) =>
      (/^https?:/.test(frame.src) || frame.srcdoc) &&
      Math.min(frame.offsetWidth, frame.offsetHeight) >= SMALLEST_FRAME &&
      isShown(frame),
  );
  const inner = frames.flatMap(({ contentDocument }) => contentDocument ?? []);
  return document.body ? [document, ...inner.flatMap(documentsIn)] : [];
}

/** The frames that hold a document, from the innermost out to the one in `top`. */
export function framesAround(document: Document, top: Document): HTMLElement[] {
  const frame = document === top ? null : document.defaultView?.frameElement;
  return frame ? [frame as HTMLElement, ...framesAround(frame.ownerDocument, top)] : [];
}
