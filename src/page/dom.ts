// The page lives in another window, so nothing here may use `instanceof` or this window's globals.

export function styleOf(element: Element, pseudo?: string): CSSStyleDeclaration {
  return element.ownerDocument.defaultView!.getComputedStyle(element, pseudo);
}

/** The nodes that are drawn in an element: its open shadow root's, a slot's assigned ones, or its own. */
function nodesIn(element: Element): Node[] {
  const assigned = isSlot(element) ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

function isSlot(node: Node): node is HTMLSlotElement {
  return node.nodeName === 'SLOT';
}

export function childrenOf(element: Element): HTMLElement[] {
  if (isSlot(element) && element.assignedNodes().length > 0)
    return element.assignedElements() as HTMLElement[];
  // This runs for every element at every look, and following siblings is much faster than a list.
  const children: HTMLElement[] = [];
  const { firstElementChild } = element.shadowRoot ?? element;
  for (let child = firstElementChild; child; child = child.nextElementSibling)
    children.push(child as HTMLElement);
  return children;
}

/** An element and all that is inside it, through slots and open shadow roots. */
export function descendantsOf(element: Element): HTMLElement[] {
  const found: HTMLElement[] = [];
  const visit = (each: HTMLElement) => {
    found.push(each);
    childrenOf(each).forEach(visit);
  };
  visit(element as HTMLElement);
  return found;
}

/** An element and all that it is inside of, innermost first, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent ? [element, ...ancestorsOf(parent)] : [element];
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

/** An element's own text, without its children's. A slot's text counts as its parent's. */
export function ownText(element: Element): string {
  const textOf = (node: Node): string =>
    isSlot(node)
      ? nodesIn(node).map(textOf).join('')
      : node.nodeType === node.TEXT_NODE
        ? node.textContent!
        : '';
  return isSlot(element) ? '' : nodesIn(element).map(textOf).join('').trim();
}

/** Whether an element is clipped to a pixel, so that only a screen reader tells of it. */
export function isVisuallyHidden(element: HTMLElement): boolean {
  return (
    element.offsetWidth <= 1 && element.offsetHeight <= 1 && styleOf(element).overflow !== 'visible'
  );
}

/** An icon of a font that draws a name, such as `play_arrow`, as a picture. */
const NAMED_ICON = '[class*="material-icons"], [class*="material-symbols"]';

/** The text that a person can see in an element. */
export function visibleText(element: Element): string {
  return descendantsOf(element)
    .filter((part) => ownText(part) !== '' && isShown(part))
    .filter((part) => !isVisuallyHidden(part) && !part.matches(NAMED_ICON))
    .map(ownText)
    .join(' ');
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
  const overlay = ancestorsOf(element).find((each) => styleOf(each).position === 'fixed');
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const middle = element.ownerDocument.elementFromPoint(clientWidth / 2, clientHeight / 2);
  return overlay !== undefined && holds(overlay, middle ?? undefined);
}

export function holds(outer: Element, inner: Element | undefined): boolean {
  return inner !== undefined && ancestorsOf(inner).includes(outer);
}

export const ANY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

/** The elements that are in an animation that will end, or whose `::before` or `::after` is. */
export function runningAnimationTargets(root: Document | ShadowRoot): Element[] {
  return root.getAnimations().flatMap(({ playState, effect }) => {
    const willEnd = playState === 'running' && effect?.getTiming().iterations !== Infinity;
    return (willEnd && (effect as KeyframeEffect | null)?.target) || [];
  });
}

/** Whether one of these elements is in an animation that will end. */
export function isAnimating(elements: readonly Element[]): boolean {
  const roots = new Set(elements.map((element) => element.getRootNode() as Document | ShadowRoot));
  const targets = new Set([...roots].flatMap(runningAnimationTargets));
  return elements.some((element) => targets.has(element));
}

/** In pixels. A frame with a shorter side is too small to hold a game. */
const MIN_FRAME_SIZE = 150;

/**
 * A document, and those of the frames in it that could hold a game. The browser hides what is in
 * another origin's frame. A frame with no address of its own was written by an advertiser's script.
 */
export function documentsIn(document: Document): Document[] {
  const frames = [...document.querySelectorAll('iframe')].filter(
    (frame) =>
      (/^https?:/.test(frame.src) || frame.srcdoc) &&
      Math.min(frame.offsetWidth, frame.offsetHeight) >= MIN_FRAME_SIZE &&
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
