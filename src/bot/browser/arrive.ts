import { today } from '../../game/calendar';
import { isWin, WORD_LENGTH } from '../../game/colours';
import { colouredRows, lettersOf, type Board } from '../../page/board';
import { isPressable, shown } from '../../page/dom';
import { welcomeDate } from '../../page/known-screens';
import { SELECTORS } from '../../page/selectors';
import { Failure } from '../shared/failure';
import type { Opening } from '../shared/protocol';
import type { GamePage } from './game-page';
import { pressKey } from './input';
import { stillness } from './waiting';

/** Gets from a page that has just loaded to a board that is ready for a guess. */
export async function arrive(page: GamePage): Promise<Opening> {
  const { Date: PageDate, performance } = page.window as typeof window;
  const dateAtLoad = today(new Date(PageDate.now() - performance.now()));
  let shownDate: string | undefined;

  const board = await reachBoard(
    page,
    () => (shownDate ??= welcomeDate(page.document, dateAtLoad)),
  );
  if (!shownDate && today(new Date(PageDate.now())) !== dateAtLoad) {
    throw new Failure(
      'no-puzzle',
      'midnight passed during the load, so the puzzle could be either day’s',
    );
  }
  const rows = colouredRows(board);
  const mayAsk = board.isRecognised && !isWin(rows.at(-1));
  const hard = mayAsk && (await visitSettings(page, page.plan.hard && rows.length === 0));
  return { date: shownDate ?? dateAtLoad, rows, hard };
}

function reachBoard(page: GamePage, onTheWay: () => void): Promise<Board> {
  const { quiet } = page.plan.timing;
  const unchangedFor = stillness();
  let lastKnock = Date.now();

  return page.patience.until('no board could be found', () => {
    onTheWay();
    const board = page.board();
    const isSettled = board && isAtRest(board, unchangedFor(pictureOf(board)), quiet);
    // A game that is won needs no keys, so whatever covers it can stay.
    if (isSettled && isWin(colouredRows(board).at(-1))) return board;
    if (!page.clearWay(board)) return undefined;

    // Some pages draw a row only once there is a letter in it.
    if (!board && Date.now() - lastKnock > 2 * quiet) {
      lastKnock = Date.now();
      pressKey(page.document, 'a');
    }
    return isSettled && board;
  });
}

function pictureOf(board: Board): string {
  return [board.isMoving, ...board.rows.flat().map((tile) => tile.letter + tile.paint)].join();
}

/** Whether a game restored from storage has finished replaying its rows. */
function isAtRest(board: Board, unchangedFor: number, quiet: number): boolean {
  if (board.isMoving) return false;
  const words = board.rows.filter((row) => lettersOf(row).length === WORD_LENGTH).length;
  if (board.isRecognised && colouredRows(board).length === words) return true;
  return unchangedFor > (words > 0 ? 3 * quiet : quiet);
}

/** Looks at the page's hard-mode switch, turns it on if asked, and says whether it is on. */
async function visitSettings(page: GamePage, switchOn: boolean): Promise<boolean> {
  const { doorman } = page;
  const { isOn } = await page.patience.until('the settings could not be read', () => {
    const [toggle] = shown(page.document, SELECTORS.hardModeSwitch);
    const [gear] = shown(page.document, SELECTORS.settingsButton);
    if (toggle && (toggle.ariaChecked === 'true' || !switchOn)) {
      return { isOn: toggle.ariaChecked === 'true' };
    }
    const control = toggle ?? gear;
    const isClear = (toggle && isPressable(toggle)) || page.clearWay();
    // The game can be played without this: the bot obeys hard mode by itself, and hears complaints.
    if (isClear && (!control || doorman.countOf(control) > 2)) return { isOn: false };
    if (isClear && control) doorman.press(control);
    return undefined;
  });
  return isOn;
}
