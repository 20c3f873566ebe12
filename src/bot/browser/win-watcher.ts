import { isSolved, isWon } from '../../game/boards';
import { rowOf } from '../../game/colours';
import type { PaintedBoards } from '../../game/palette';
import type { View } from '../../page/board-reader';
import { BoardsCopy } from '../../page/boards-copy';
import { advertisementIn, showsBotCheck } from '../../page/overlays';
import { looseFacts } from '../../solver/loose-repeats';
import { patternFor } from '../../solver/pattern';
import { GamePage } from './game-page';
import { OpenTurn } from './open-turn';

/** How long the boards have to stay away, before their going counts as a win. */
const PAUSES_FOR_A_WIN_UNSEEN = 3;

/** Watches one Enter on a page that may show its win for a moment only, and then take the boards away. */
export class WinWatcher {
  /** The boards, if all of them have shown their win. */
  seen: PaintedBoards | undefined;
  /** The boards as a win would leave them, if the word can be one. */
  private readonly expected: PaintedBoards | undefined;
  private readonly typed: BoardsCopy | undefined;

  /** `view` is from just before Enter. */
  constructor(
    private readonly page: GamePage,
    private readonly turn: OpenTurn,
    word: string,
    view: View | undefined,
  ) {
    const [open, ...others] = turn.boards.filter((rows) => !isSolved(rows));
    // A first guess is too seldom right, and after the last the boards also go for a loss.
    const isMidGame = turn.index > 0 && turn.index < page.game.turns - 1;
    const fits =
      open && others.length === 0 && patternFor(page.game, [], looseFacts(open)).test(word);
    if (!isMidGame || !fits || view?.reader.form !== 'looks') return;
    this.expected = turn.boards.map((rows) =>
      rows === open ? [...rows, rowOf(word, word)] : rows,
    );
    this.typed = new BoardsCopy(view);
  }

  look(view: View | undefined): void {
    const { turn } = this;
    const boards =
      view?.reader.form === 'looks' && turn.isRevealing(view) && turn.boardsAfter(view);
    if (boards && isWon(boards)) [this.seen, this.page.boardsCopy] = [boards, new BoardsCopy(view)];
  }

  /** The won boards, once they have gone. Some pages take them away before they show any green. */
  winAfter(pauses: number): PaintedBoards | 'not yet' | undefined {
    if (this.seen) return this.seen;
    const documents = this.page.documents();
    const isInterrupted =
      documents.some(advertisementIn) || showsBotCheck(documents.map(({ body }) => body));
    if (!this.expected || isInterrupted || documents.length === 0) return undefined;
    if (pauses < PAUSES_FOR_A_WIN_UNSEEN) return 'not yet';
    this.page.boardsCopy = this.typed;
    return this.expected;
  }
}
