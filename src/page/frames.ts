import { isShown } from './dom';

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
