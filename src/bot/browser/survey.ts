// What the bot sees on a page, for a failure's message, its report and `fivegreen diagnose`.
import { counted, oneLine, shortened, spelledOut } from '../../common/wording';
import type { Game } from '../../game/games';
import { MAX_LABEL_LENGTH, namedBy, type Control } from '../../page/controls';
import { documentsIn, isShown, shown, descendantsOf, visibleText } from '../../page/dom';
import { stacksIn } from '../../page/looks/find-grids';
import { OFFLINE_POLICY } from '../../page/save-page';
import { takeSnapshot, type Page } from '../../page/snapshot';
import { viewOf } from '../../page/view';
import type { Diagnosis, Survey } from '../shared/survey';
import { TIMING } from '../shared/timing';
import { allowedSteps, labelOf, nextAction, REASONS } from './next-action';
import { watch } from './waiting';

const WORD_LENGTHS = [4, 5, 6, 7, 8, 9, 10];
const MAX_BOARDS_ABREAST = 16;
/** A shorter stack is an example, or a part of a keyboard. */
const MIN_ROWS = 4;
/** In pixels, each way. */
const MIN_GAME_SIZE = 200;
const LOAD_TIMEOUT = 2000;
const MAX_QUOTE_LENGTH = 300;

export function surveyOf(page: Page, hasPlayed: boolean): Survey {
  const { documents, view, game, press } = page;
  const snapshot = snapshotOfObstacle(page);
  const { boards, cover, controls } = snapshot;
  const allowed = allowedSteps(snapshot, { hasPlayed }, page).filter(
    (step) => step.kind === 'press',
  );
  const others = controls.filter((each) => !allowed.some(({ control }) => control === each));
  const parts = documents.flatMap(({ body }) => descendantsOf(body)).filter(isShown);
  const text = cover
    ? cover.text || controls[0]?.box.text
    : !view && documents.map(({ body }) => visibleText(body)).join(' ');
  return {
    boards: view && { form: view.reader.form, rows: boards! },
    inPlaceOfBoards: view ? undefined : (otherBoards(documents, game) ?? unreadablePart(documents)),
    cover: cover?.kind,
    text: text ? shortened(oneLine(text), MAX_QUOTE_LENGTH) : undefined,
    controls: [
      ...allowed.map(({ control, why }) => ({
        press: pressLineFor(control),
        reason: REASONS[why],
      })),
      ...others.map((control) => ({ press: pressLineFor(control) })),
    ],
    unmatched: press.filter((line) => namedBy(line, parts).length === 0),
  };
}

/** A dialog can lie beside its backdrop in the markup, and then the backdrop alone covers the boards. */
function snapshotOfObstacle(page: Page) {
  const { snapshot } = takeSnapshot(page, false);
  const isBare = snapshot.cover?.text === '' && snapshot.controls.length === 0;
  return isBare ? takeSnapshot(page, true).snapshot : snapshot;
}

function pressLineFor(control: Control): string {
  const label = labelOf(control);
  return label.length <= MAX_LABEL_LENGTH ? label : control.selector;
}

/** A sentence on what the bot would do first. Autoconsent cannot run on a page that has no scripts. */
function firstMoveOn(page: Page): string {
  const snapshot = snapshotOfObstacle(page);
  const progress = { now: 0, unchangedFor: Infinity, isStuck: !!snapshot.cover, hasPlayed: false };
  const rules = { ...page, timing: TIMING };
  const first = nextAction(snapshot, { ...progress, taken: [] }, rules);
  const taken = first.kind === 'reject consent' ? [{ ...first, at: 0, hasPressed: false }] : [];
  const action = nextAction(snapshot, { ...progress, taken }, rules);
  const start = `The bot would ${taken.length > 0 ? 'reject any request for consent, or else ' : ''}`;
  if (action.kind === 'press') return `${start}press "${pressLineFor(action.control)}".`;
  if (action.kind === 'failure') return `${start}stop, because ${action.what}.`;
  if (action.kind === 'escape') return `${start}press nothing but Escape.`;
  return `${start}${action.kind === 'play' ? 'play' : 'press nothing'}.`;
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
): Promise<Diagnosis> {
  const frame = body.ownerDocument.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-same-origin');
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  frame.srcdoc = OFFLINE_POLICY + html;
  await new Promise((resolve) => {
    frame.onload = resolve;
    body.replaceChildren(frame);
  });
  const documents = documentsIn(frame.contentDocument!);
  const look = () => viewOf(documents, game, { typed: new Set() });
  // A tile's picture is read only once it has loaded.
  await watch(() => !look()?.isMoving, LOAD_TIMEOUT);
  const page = { documents, view: look(), game, press };
  return { ...surveyOf(page, false), firstMove: firstMoveOn(page) };
}

/** For a page on which the game's boards were not found: a sentence on any others that it has. */
export function otherBoards(documents: readonly Document[], game: Game): string | undefined {
  const count = countBoards(documents, game.length, MAX_BOARDS_ABREAST);
  if (count === game.boards)
    return `The page has the shape of ${game.name}, but the bot cannot read its tiles as that game's letters.`;
  if (count > 0)
    return `The page has ${counted(count, 'board')}, and ${game.name} has ${game.boards}.`;
  const length = WORD_LENGTHS.find((each) => countBoards(documents, each, 1) > 0);
  if (!length) return undefined;
  return `The page has rows of ${spelledOut(length)} tiles, and ${game.name} has rows of ${spelledOut(game.length)}.`;
}

function countBoards(documents: readonly Document[], length: number, abreast: number): number {
  return documents
    .flatMap(({ body }) => stacksIn(body, { length, boards: abreast }))
    .filter((stack) => stack.length >= MIN_ROWS && stack.at(-1)![0]!.textContent.trim() === '')
    .length;
}

function unreadablePart(documents: readonly Document[]): string | undefined {
  const large = (selector: string) =>
    documents
      .flatMap((each) => shown(each, selector))
      .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) >= MIN_GAME_SIZE);
  if (large('canvas').length > 0)
    return 'The game may be drawn on a canvas, which the bot cannot read.';
  const isForeign = (frame: HTMLElement) => !(frame as HTMLIFrameElement).contentDocument;
  return large('iframe[src]').some(isForeign)
    ? "The game may be in another site's frame, which the bot cannot reach."
    : undefined;
}
