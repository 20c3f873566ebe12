import type { Writing } from '../../game/games';
import { isLetter, letterShown } from '../../game/letters';
import type { Rgb } from '../../game/palette';
import { ancestorsOf, childrenOf, isShown, isVisuallyHidden, ownText, styleOf } from '../dom';
import { blend, pictureColour } from './rgb';

const WHITE: Rgb = [255, 255, 255];

/** The letter and the RGB values that a tile shows to the viewer, whatever it hides on its back. */
export interface VisibleTile {
  readonly element: HTMLElement;
  readonly letter: string;
  readonly background: Rgb;
  /** The border's RGB value and the letter's, in which some pages show the colour. */
  readonly marks: readonly [border: Rgb, ink: Rgb];
}

export function visibleTileOf(tile: HTMLElement, game: Writing): VisibleTile {
  const parts = visibleParts(tile, true);
  const area = (part: HTMLElement) => part.offsetWidth * part.offsetHeight;
  const layers = parts.filter((part) => area(part) >= area(tile) / 2);
  const background = blend(
    backdropOf(tile),
    layers.flatMap((layer) => backgroundsOf(layer, game)),
  );
  const borders = layers
    .map((part) => styleOf(part))
    .filter((style) => parseFloat(style.borderBottomWidth) > 0);
  const textsIn = (part: HTMLElement) => textsOf(part).map((text) => letterShown(text, game));
  const letter = letterAmong([...new Set(parts.flatMap(textsIn))], game);
  const inked = parts.findLast((part) => letter !== '' && textsIn(part).includes(letter));
  const ink = styleOf(inked ?? tile).color;
  return {
    element: tile,
    letter,
    background,
    marks: [
      blend(
        background,
        borders.map((style) => style.borderBottomColor),
      ),
      blend(background, [ink]),
    ],
  };
}

/** Other text beside one of the game's letters is a label for screen readers, or a badge with a number. */
function letterAmong(texts: readonly string[], game: Writing): string {
  const letters = texts.filter((text) => isLetter(text, game));
  return (letters.length > 0 ? letters : texts.filter((text) => /[\p{L}\p{N}]/u.test(text))).join(
    '',
  );
}

/** The colour of the page behind an element. */
export function backdropOf(element: Element): Rgb {
  const behind = ancestorsOf(element).slice(1).reverse();
  return blend(
    WHITE,
    behind.map((each) => styleOf(each).backgroundColor),
  );
}

/** An element and its insides, bottom layer first, without the faces that are turned away. */
function visibleParts(element: HTMLElement, isParentFacing: boolean): HTMLElement[] {
  const { transform, rotate, backfaceVisibility, display } = styleOf(element);
  const isTurned = new DOMMatrix(transform).m33 < 0 !== /^[xy] -?180deg/.test(rotate);
  const isFacing = isParentFacing !== isTurned;
  if (!isFacing && backfaceVisibility === 'hidden') return [];
  if ((!isShown(element) && display !== 'contents') || isVisuallyHidden(element)) return [];
  const height = (child: Element) => Number(styleOf(child).zIndex) || 0;
  const children = childrenOf(element).sort((first, second) => height(first) - height(second));
  return [element, ...children.flatMap((child) => visibleParts(child, isFacing))];
}

function pseudoStylesOf(element: Element): CSSStyleDeclaration[] {
  const styles = [styleOf(element, '::before'), styleOf(element, '::after')];
  return styles.filter(({ content, opacity }) => content !== 'none' && opacity !== '0');
}

function textsOf(element: HTMLElement): string[] {
  const typed = element.matches('input, textarea') ? (element as HTMLInputElement).value : '';
  const drawn = pseudoStylesOf(element).map(
    ({ content }) => /^"([\p{L}\d])"$/u.exec(content)?.[1] ?? '',
  );
  return [ownText(element), typed, ...drawn].filter(Boolean);
}

function isBadge(content: string, game: Writing): boolean {
  return /^"\d+"$/.test(content) && !isLetter(content.slice(1, -1), game);
}

function backgroundsOf(element: HTMLElement, game: Writing): string[] {
  const fills = pseudoStylesOf(element).filter(
    ({ width, height, content }) =>
      Math.min(parseFloat(width), parseFloat(height)) >= element.offsetHeight / 2 &&
      !isBadge(content, game),
  );
  return [styleOf(element), ...fills].flatMap(({ backgroundColor, backgroundImage }) => [
    backgroundColor,
    imageColour(backgroundImage, element.ownerDocument),
  ]);
}

/** A gradient counts as its first colour. */
function imageColour(image: string, document: Document): string {
  const url = /^url\("((?:[^"\\]|\\.)*)"\)/.exec(image)?.[1];
  if (url) return pictureColour(url.replace(/\\(.)/g, '$1'), document);
  return /gradient\(.*?\b((?:rgba?|oklch|oklab|color)\([^)]*\))/.exec(image)?.[1] ?? 'transparent';
}
