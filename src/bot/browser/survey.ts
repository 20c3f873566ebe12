// What the bot sees on a page, for a failure's message, its report and `fivegreen diagnose`.
import { counted, spelledOut } from '../../common/wording';
import type { Game } from '../../game/games';
import { boardsIn, type View } from '../../page/board-reader';
import { controlOf, controlsIn, namedBy, pressEntryFor, type Control } from '../../page/controls';
import { documentsIn, isPressable, isShown, shown, treeOf } from '../../page/dom';
import { stacksIn } from '../../page/looks/find-grids';
import { advertisementIn, dialogIn, overlaysOn, showsBotCheck } from '../../page/overlays';
import { OFFLINE_POLICY } from '../../page/save-page';
import { siteOf } from '../../page/sites';
import { knownDismissControl } from '../../page/sites/site';
import { viewOf } from '../../page/view';
import type { Survey } from '../shared/survey';
import { watch } from './waiting';

const WORD_LENGTHS = [4, 5, 6, 7, 8, 9, 10];
const MOST_BOARDS_ABREAST = 16;
/** A shorter stack is an example, or a part of a keyboard. */
const FEWEST_ROWS = 4;
/** In pixels, each way. */
const SMALLEST_GAME = 200;
const LONGEST_LOAD = 2000;

export function surveyOf(
  documents: readonly Document[],
  view: View | undefined,
  game: Game,
  press: readonly string[],
): Survey {
  const advertisements = documents.flatMap((each) => advertisementIn(each) ?? []);
  const dialogs = view
    ? overlaysOn(view, documents[0]!)
    : documents.flatMap((each) => dialogIn(each) ?? []);
  const covers = advertisements.length > 0 ? advertisements : dialogs;
  const roots = documents.map((each) => each.documentElement);
  const inTheWay = covers.length > 0 || view ? covers : roots;
  const isBotCheck = showsBotCheck(inTheWay);

  const site = siteOf(game);
  const known = documents.flatMap(
    (each) => (site && knownDismissControl(site, each, !!view)) ?? [],
  );
  const controls = [
    ...known.map((element) => controlOf(element, 'known')),
    ...controlsIn(inTheWay, press).filter(
      ({ element }) => !known.includes(element) && isPressable(element),
    ),
  ];
  const parts = roots.flatMap(treeOf).filter(isShown);
  const cover = advertisements.length > 0 ? 'advertisement' : covers.length > 0 && 'dialog';
  return {
    boards: view && { form: view.reader.form, rows: boardsIn(view) },
    inPlaceOfBoards: view ? undefined : (otherShape(documents, game) ?? unreadablePart(documents)),
    cover: isBotCheck ? 'bot check' : cover || undefined,
    controls: controls.map((control) => entryFor(control, isBotCheck)),
    unmatched: press.filter((entry) => namedBy(entry, parts).length === 0),
  };
}

export interface SavedPage {
  readonly html: string;
  readonly game: Game;
  readonly press: readonly string[];
}

/** Opens a saved page in a frame that fills the window. Whoever wrote the file, it runs and fetches nothing. */
export async function surveyOfSavedPage(
  body: HTMLElement,
  { html, game, press }: SavedPage,
): Promise<Survey> {
  const frame = body.ownerDocument.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-same-origin');
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  frame.srcdoc = OFFLINE_POLICY + html;
  await new Promise((resolve) => {
    frame.onload = resolve;
    body.replaceChildren(frame);
  });
  const documents = documentsIn(frame.contentDocument!);
  const look = () => viewOf(documents, game, new Set());
  // A tile's picture is read only once it has loaded.
  await watch(() => !look()?.isMoving, LONGEST_LOAD);
  return surveyOf(documents, look(), game, press);
}

function entryFor(control: Control, isBotCheck: boolean): Survey['controls'][number] {
  const press = pressEntryFor(control);
  if (isBotCheck) return { press, standing: 'declined', reason: 'it is part of a bot check' };
  return { press, standing: control.standing, ...(control.reason && { reason: control.reason }) };
}

/** A sentence on the boards that the page has, if they have another length or number than the game's. */
export function otherShape(documents: readonly Document[], game: Game): string | undefined {
  for (const length of [game.length, ...WORD_LENGTHS]) {
    const { length: count } = documents
      .flatMap(({ body }) =>
        stacksIn(body, { length, boards: length === game.length ? MOST_BOARDS_ABREAST : 1 }),
      )
      .filter(
        (stack) => stack.length >= FEWEST_ROWS && stack.at(-1)![0]!.textContent.trim() === '',
      );
    if (count === 0) continue;
    return length === game.length
      ? `The page has ${counted(count, 'board')}, and ${game.name} has ${game.boards}.`
      : `The page has rows of ${spelledOut(length)} tiles, and ${game.name} has rows of ${spelledOut(game.length)}.`;
  }
  return undefined;
}

function unreadablePart(documents: readonly Document[]): string | undefined {
  const large = (selector: string) =>
    documents
      .flatMap((each) => shown(each, selector))
      .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) >= SMALLEST_GAME);
  if (large('canvas').length > 0)
    return 'The game may be drawn on a canvas, which the bot cannot read.';
  const isForeign = (frame: HTMLElement) => !(frame as HTMLIFrameElement).contentDocument;
  return large('iframe[src]').some(isForeign)
    ? "The game may be in another site's frame, which the bot cannot reach."
    : undefined;
}
