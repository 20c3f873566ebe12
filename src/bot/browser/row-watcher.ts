import { isSolved, isWon } from '../../game/boards';
import { hueOf, isSameShade, type ObservedBoards } from '../../game/palette';
import type { Tile, View } from '../../page/board-reader';
import { ANY_CHANGE, descendantsOf } from '../../page/dom';
import { PageCopy } from '../../page/page-copy';
import type { GamePage } from './game-page';
import type { OpenTurn } from './open-turn';

/** Watches one Enter, on a page that may show the colours for a moment only, and then take the boards away. */
export class RowWatcher {
  /** The boards with this turn's rows, if those have shown all their colours. */
  seen: ObservedBoards | undefined;
  /** Whether the page has called `alert()` or `confirm()`. */
  hasAlerted = false;
  private readonly observer = new MutationObserver(() => this.lookAhead());

  /** `view` is from just before Enter. */
  constructor(
    private readonly page: GamePage,
    private readonly turn: OpenTurn,
    view: View | undefined,
  ) {
    page.onAlert = () => {
      this.hasAlerted = true;
      this.lookAhead();
    };
    // Reading many boards is slow, and only the last one can end the game.
    if (!view || turn.boards.filter((rows) => !isSolved(rows)).length > 1) return;
    const parts = turn.tiles(view).flatMap(({ element }) => descendantsOf(element));
    for (const root of new Set([view.document, ...parts.map((part) => part.getRootNode())]))
      this.observer.observe(root, ANY_CHANGE);
  }

  look(view: View | undefined): void {
    const { turn } = this;
    const boards = turn.isRevealing(view) && turn.boardsAfter(view);
    if (!view || !boards) return;
    // Any colours but five greens could be those of a row that is half turned.
    const settleTime = turn.settleTime(view);
    const isComplete =
      isWon(boards) || settleTime === 'none' || (settleTime === 'short' && !view.isMoving);
    this.seen = isComplete && !isTinted(turn.tiles(view), turn.boards) ? boards : undefined;
    if (isWon(boards)) this.page.copyOfWin = new PageCopy(view.document);
  }

  stop(): void {
    this.observer.disconnect();
    this.page.onAlert = undefined;
  }

  /** Reads the colours that the tiles have been given, though they may still be fading to them. */
  private lookAhead(): void {
    const view = this.page.view();
    const fades = this.turn
      .tiles(view)
      .flatMap(({ element }) => element.getAnimations({ subtree: true }))
      .filter((animation) => 'transitionProperty' in animation);
    const times = fades.map(({ currentTime }) => currentTime);
    for (const fade of fades)
      fade.currentTime = Number(fade.effect!.getComputedTiming().endTime) - 1;
    this.look(fades.length > 0 ? this.page.view() : view);
    fades.forEach((fade, at) => (fade.currentTime = times[at]!));
  }
}

/** Whether a row is all in one RGB value that is not the game's green, as when a page flashes or checks a word. */
function isTinted(tiles: readonly Tile[], earlier: ObservedBoards): boolean {
  const { rgb, colour } = tiles[0]!;
  if (!rgb || tiles.some((tile) => tile.colour !== colour)) return false;
  const greens = earlier
    .flat()
    .flatMap(({ colours, rgbs = [] }) => rgbs.filter((_, at) => colours[at] === 'g'));
  return greens.length > 0
    ? !greens.some((green) => green && isSameShade(green, rgb))
    : hueOf(rgb) !== 'green';
}
