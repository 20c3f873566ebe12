// Writes a page out as one file that opens offline: with its styles, pictures, frames and shadow
// roots, and no scripts. No library fits: SingleFile is under the AGPL, and rrweb's snapshot is JSON
// that needs a script to show it and leaves out adopted style sheets.
import { HAD_HANDLER } from './controls';

/** Gives a file that the page has loaded as a `data:` URL, or undefined if it is not at hand. */
export type Loader = (url: string) => Promise<string | undefined>;

/** Whatever the markup still names, the browser runs nothing and fetches nothing. */
export const OFFLINE_POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline' data:; img-src data:; font-src data:; form-action 'none'">`;

const LEFT_OUT = 'script, noscript, template, base, link, meta, object, embed, source';
const EMPTY_ELEMENTS = 'area, br, col, hr, img, input, track, wbr';
const LEFT_OUT_ATTRIBUTES = /^(on.*|src|srcset|srcdoc|poster|ping|value|checked|style)$/;

/** Animations would start again when the file is opened, so they are moved to their end. */
const AT_REST = '*, ::before, ::after { animation-delay: -1000s !important; }';
/** Only a script can make a dialog modal. */
const LIKE_A_MODAL = 'position: fixed; inset: 0; z-index: 2147483647; outline: 100vmax solid #0006';

export async function savedPage(document: Document, load: Loader): Promise<string> {
  return [
    document.compatMode === 'BackCompat' ? '' : '<!doctype html>',
    `<html${await attributesOf(document.documentElement, load)}><head><meta charset="utf-8">`,
    OFFLINE_POLICY,
    `<base href="${asMarkup(document.baseURI)}">`,
    `${await contentsOf(document.head, load)}${await addedStylesOf(document, load)}</head>`,
    `${await markupOf(document.body, load)}</html>`,
  ].join('\n');
}

async function markupOf(node: Node, load: Loader): Promise<string> {
  if (node.nodeType === node.TEXT_NODE) return asMarkup(node.textContent ?? '');
  if (node.nodeType !== node.ELEMENT_NODE) return '';
  const element = node as HTMLElement;
  const { sheet } = element as HTMLStyleElement;
  if (sheet) return styleMarkup(sheet, load);
  if (element.matches(LEFT_OUT)) return '';

  const { localName, shadowRoot } = element;
  const start = `<${localName}${await attributesOf(element, load)}>`;
  if (element.matches(EMPTY_ELEMENTS)) return start;
  if (localName === 'textarea')
    return `${start}${asMarkup((element as HTMLTextAreaElement).value)}</textarea>`;
  const shadow =
    shadowRoot &&
    `<template shadowrootmode="open">${await contentsOf(shadowRoot, load)}${await addedStylesOf(shadowRoot, load)}</template>`;
  return `${start}${shadow ?? ''}${await contentsOf(element, load)}</${localName}>`;
}

async function contentsOf(parent: Node, load: Loader): Promise<string> {
  const parts = await Promise.all([...parent.childNodes].map((child) => markupOf(child, load)));
  return parts.join('');
}

async function attributesOf(element: HTMLElement, load: Loader): Promise<string> {
  const kept = [...element.attributes]
    .filter(({ name }) => !LEFT_OUT_ATTRIBUTES.test(name) && /^[\w:.-]+$/.test(name))
    .map(({ name, value }) => [name, /^\s*javascript:/i.test(value) ? '#' : value] as const);
  const all = { ...Object.fromEntries(kept), ...(await stateOf(element, load)) };
  return Object.entries(all)
    .flatMap(([name, value]) => (value === undefined ? [] : ` ${name}="${asMarkup(value)}"`))
    .join('');
}

/** Attributes for all that the markup does not hold, or that would have to be fetched. */
async function stateOf(
  element: HTMLElement,
  load: Loader,
): Promise<Record<string, string | undefined>> {
  const styles = [element.getAttribute('style'), element.matches('dialog:modal') && LIKE_A_MODAL];
  const style = await withFilesInside(styles.filter(Boolean).join(';'), element.baseURI, load);
  const state = { style: style || undefined, [HAD_HANDLER]: element.onclick ? '' : undefined };
  if (element.matches('input:not([type="password"], [type="hidden"])')) {
    const { value, checked } = element as HTMLInputElement;
    return { ...state, value, checked: checked ? '' : undefined };
  }
  if (element.localName === 'img') {
    const { currentSrc, width, height } = element as HTMLImageElement;
    const src = currentSrc.startsWith('data:') ? currentSrc : await load(currentSrc);
    return { ...state, src, width: String(width), height: String(height) };
  }
  if (element.localName !== 'iframe') return state;
  // Another site's frame keeps its address, by which a bot check is known.
  const { contentDocument, src } = element as HTMLIFrameElement;
  return contentDocument?.body
    ? { ...state, srcdoc: await savedPage(contentDocument, load) }
    : { ...state, src };
}

async function addedStylesOf(root: Document | ShadowRoot, load: Loader): Promise<string> {
  const sheets = await Promise.all(root.adoptedStyleSheets.map((each) => styleMarkup(each, load)));
  return `${sheets.join('')}<style>${AT_REST}</style>`;
}

async function styleMarkup(sheet: CSSStyleSheet, load: Loader): Promise<string> {
  if (sheet.disabled) return '';
  const css = await withFilesInside(
    await textOf(sheet, load),
    sheet.href ?? sheet.ownerNode?.baseURI,
    load,
  );
  return `<style media="${asMarkup(sheet.media.mediaText)}">${css.replaceAll('</', '<\\/')}</style>`;
}

/** A script may have added rules that are in no text. The browser hides those of another origin. */
async function textOf(sheet: CSSStyleSheet, load: Loader): Promise<string> {
  const file = sheet.href && (await load(sheet.href));
  if (file) return textIn(file);
  try {
    return (
      sheet.ownerNode?.textContent?.trim() ||
      [...sheet.cssRules].map((rule) => rule.cssText).join('\n')
    );
  } catch {
    return `/* ${sheet.href} could not be read. */`;
  }
}

/** A style sheet's text, with every picture, font and imported sheet that is at hand put inside it. */
async function withFilesInside(
  css: string,
  base: string | undefined,
  load: Loader,
  depth = 0,
): Promise<string> {
  const reference =
    /(@import\s*)?(?:url\(\s*(["']?)(?!["']?(?:data:|#))([^"'()\s]+)\2\s*\)|(?<=@import\s*)["']([^"']+)["'])/g;
  const inlined = await Promise.all(
    [...css.matchAll(reference)].map(async ([, isImport, , inUrl, inQuotes]) => {
      const url = URL.parse(inUrl ?? inQuotes!, base)?.href;
      const file = (url && (await load(url))) || 'data:,';
      if (!isImport) return `url("${file}")`;
      const imported =
        depth < MAX_IMPORT_LEVELS
          ? await withFilesInside(await textIn(file), url, load, depth + 1)
          : '';
      return `@import url("data:text/css;charset=utf-8,${encodeURIComponent(imported)}")`;
    }),
  );
  return css.replace(reference, () => inlined.shift()!);
}

/** Sheets can import each other in a ring. */
const MAX_IMPORT_LEVELS = 3;

async function textIn(dataUrl: string): Promise<string> {
  return (await fetch(dataUrl)).text();
}

/** Unlike `htmlText`, this keeps control characters, so that the saved page reads as the live one did. */
function asMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
