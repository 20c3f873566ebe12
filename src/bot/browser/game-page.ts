import type { Board } from '../../page/board';
import { readBoardByLook } from '../../page/board-by-look';
import { readKnownBoard } from '../../page/known-board';
import type { Plan } from '../shared/protocol';
import { Doorman } from './doorman';
import { Patience } from './waiting';

/** One attempt's hold on the page. It reads afresh each time, so it outlasts a redraw or a reload. */
export class GamePage {
  readonly patience: Patience;
  readonly doorman: Doorman;
  /** The words that the bot has typed here. They tell its board from an example. */
  readonly typed = new Set<string>();

  constructor(
    readonly window: Window,
    readonly plan: Plan,
  ) {
    this.patience = new Patience(plan.timing, plan.giveUpAt);
    this.doorman = new Doorman(this.patience);
  }

  get document(): Document {
    return this.window.document;
  }

  /** False once the page has gone off to another site, which the browser lets nobody read. */
  isWithinReach(): boolean {
    try {
      return Boolean(this.document);
    } catch {
      return false;
    }
  }

  board(): Board | undefined {
    return readKnownBoard(this.document) ?? readBoardByLook(this.document, this.typed);
  }

  clearWay(board = this.board(), isStuck = false): boolean {
    return this.doorman.clearWay(this.document, board, isStuck);
  }
}
