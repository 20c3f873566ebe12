import { guessesOf, isWon } from '../../game/boards';
import { today } from '../../game/calendar';
import { alphabetOf } from '../../game/letters';
import { boardsIn, colouringOf, type View } from '../../page/board-reader';
import { isPressable, shown } from '../../page/dom';
import { watchForDraft } from '../../page/draft';
import { showsBotCheck } from '../../page/overlays';
import { welcomeDate } from '../../page/sites/site';
import { failure, finalFailure, isFailure, type Failure } from '../shared/failure';
import type { Opening } from '../shared/protocol';
import type { GamePage } from './game-page';
import { pressKey } from './input';
import { otherBoards } from './survey';
import { changeTimer } from './waiting';

/** The game can be played without its settings: the bot obeys hard mode by itself. */
const MAX_PRESSES_FOR_SETTINGS = 2;

/** The game as it was found, and the load that it belongs to. */
export interface Arrival {
  readonly opening: Opening;
  readonly document: Document;
  /** False on a page that draws nothing until the first guess. */
  readonly hasTiles: boolean;
}

/** Gets from a page that has just loaded to boards that are ready for a guess. */
export async function arrive(page: GamePage): Promise<Arrival | Failure> {
  const shownDates = new Map<Document, string | undefined>();
  const view = await reachBoards(page, (document) => {
    if (!page.site || shownDates.get(document)) return;
    shownDates.set(document, welcomeDate(page.site, document, clockOf(document).dateAtLoad));
  });
  if (isFailure(view)) return view;

  const { document } = view;
  const { dateAtLoad, dateNow } = clockOf(document);
  const date = shownDates.get(document) ?? (dateNow === dateAtLoad ? dateNow : undefined);
  if (!date) {
    return failure(
      'no-puzzle',
      'midnight passed during the load, so the puzzle could be either day’s',
    );
  }
  const boards = boardsIn(view);
  const switchOn = page.visit.hard && guessesOf(boards).length === 0;
  const hard = view.reader.form === 'markup' && !isWon(boards) && (await isHard(page, switchOn));
  if (isFailure(hard)) return hard;
  const hasTiles = view.grids.flat().length > 0;
  return { opening: { kind: 'opening', date, boards, hard }, document, hasTiles };
}

function clockOf(document: Document): { dateAtLoad: string; dateNow: string } {
  const { Date: PageDate, performance } = document.defaultView!;
  const now = PageDate.now();
  return { dateAtLoad: today(new Date(now - performance.now())), dateNow: today(new Date(now)) };
}

function reachBoards(
  page: GamePage,
  onTheWay: (document: Document) => void,
): Promise<View | Failure> {
  const { timing } = page.visit;
  const unchangedFor = changeTimer();
  const othersShownFor = changeTimer();
  let lastProbeKey = Date.now();
  let findDraft: (() => Element | undefined) | undefined;
  if (!page.documents().some((document) => document.contains(page.draft ?? null)))
    page.draft = undefined;

  return page.until('no board could be found', () => {
    page.documents().forEach(onTheWay);
    const view = page.view();
    const tiles = view?.grids.flat(2).map((tile) => tile.letter + colouringOf(tile));
    const stillFor = unchangedFor([view?.isMoving, tiles]);
    const isAtRest =
      view &&
      !view.isMoving &&
      stillFor >= timing.settle[view.reader.settleTimeAfterLoad(view.grids)];
    // A game that is won needs no keys, so whatever covers it can stay.
    if (isAtRest && isWon(boardsIn(view))) return view;
    const isClear = page.clearWay(view);
    if (view || isFailure(isClear)) return isClear === true ? isAtRest && view : isClear;

    page.draft = findDraft?.();
    // Some pages draw a row only once there is a letter in it, so one is typed now and then.
    if (!page.draft && Date.now() - lastProbeKey > timing.repeat) {
      lastProbeKey = Date.now();
      findDraft = sendProbeKey(page);
      const others = otherBoards(page.documents(), page.game);
      if (othersShownFor(others) >= timing.otherShape && others)
        return finalFailure('page-changed', 'no board could be found');
    }
    return false;
  });
}

/** Types a letter. Returns a function that finds where it shows, if that is not on a board. */
function sendProbeKey(page: GamePage): () => Element | undefined {
  const [documents, letter] = [page.documents(), alphabetOf(page.game)[0]!];
  const findDraft = watchForDraft(documents, letter, page.game);
  const unhindered = documents.filter(({ body }) => !showsBotCheck([body]));
  for (const document of unhindered) pressKey(document, letter);
  return findDraft;
}

/** Looks at the page's hard-mode switch, turns it on if asked, and says whether it is on. */
async function isHard(page: GamePage, switchOn: boolean): Promise<boolean | Failure> {
  const controls = page.site?.hardMode;
  if (!controls) return false;
  const find = (selector: string) => page.documents().flatMap((each) => shown(each, selector))[0];
  const pressedAt = new Map<Element, number[]>();
  const found = await page.until('the settings could not be read', () => {
    const toggle = find(controls.toggle);
    const isOn = toggle?.ariaChecked === 'true';
    if (toggle && (isOn || !switchOn)) return { isOn };
    const control = toggle ?? find(controls.settingsButton);
    const isFree = control !== undefined && isPressable(control);
    if (!toggle || !isFree) {
      const isClear = page.clearWay(page.view(), isFree ? 'none' : 'missed a key');
      if (isClear !== true) return isClear;
    }
    if (!control) return { isOn };

    const times = pressedAt.get(control) ?? [];
    if (Date.now() - (times.at(-1) ?? 0) < page.visit.timing.repeat) return false;
    if (times.length >= MAX_PRESSES_FOR_SETTINGS) return { isOn };
    pressedAt.set(control, [...times, Date.now()]);
    if (isFree) {
      const reason = toggle ? 'hard mode is asked for' : 'it shows whether hard mode is on';
      page.dismisser.press(control, toggle ? 'Hard Mode' : 'Settings', reason);
    }
    return false;
  });
  return isFailure(found) ? found : found.isOn;
}
