import type { Row } from '../../game/colours';
import { colouredRows, lettersOf, type Board } from '../../page/board';
import { complaintIn, isRowShaking, messagesOn } from '../../page/known-screens';
import { screenKey } from '../../page/screen-keys';
import { coversOf } from '../../page/unknown-overlays';
import type { Reply } from '../shared/protocol';
import type { GamePage } from './game-page';
import { click, pressKey } from './input';
import { stillness, watch, yieldToPage } from './waiting';

/** So many keys in a row without effect mean that something unseen has the keyboard. */
const STUCK_AFTER = 8;

type Outcome = Pick<Reply, 'rows' | 'refusal'>;

/** Enters guesses, and believes only what the board shows of them. */
export class Typist {
  /** The open row as it was when Enter was last pressed on it. */
  private entered: { letters: string; paints: string[] } | undefined;
  private isRecognised = true;
  private usesScreenKeys = false;

  constructor(
    private readonly page: GamePage,
    private rows: readonly Row[],
  ) {}

  async enter(word: string): Promise<Reply> {
    this.page.typed.add(word);
    this.page.patience.renew();
    let outcome: Outcome | undefined;
    for (let presses = 1; !outcome; presses++) {
      await this.type(word);
      const oldMessages = messagesOn(this.page.document);
      this.pressEnter();
      outcome = (await this.awaitOutcome(oldMessages)) ?? this.judgeSilence(presses);
    }
    if (!outcome.refusal) [this.rows, this.entered] = [outcome.rows, undefined];
    return { word, ...outcome, isRecognised: this.isRecognised };
  }

  /** Presses one key at a time until the open row spells the word, whatever gets swallowed. */
  private async type(word: string): Promise<void> {
    const { page } = this;
    for (let missed = 0; ;) {
      const { board } = await page.patience.until('the board does not take the keys', () => {
        const board = page.board();
        const isReady = colouredRows(board).length >= this.rows.length && !board?.isMoving;
        return page.clearWay(board, missed >= STUCK_AFTER) && isReady && { board };
      });
      const letters = this.openLetters(board);
      if (this.isOpenRowRevealing(board)) return;
      if (letters === word && !isRowShaking(page.document)) return;

      if (letters !== word) {
        this.press(word.startsWith(letters) ? word[letters.length]! : 'Backspace');
      }
      const hasChanged = () => this.openLetters(page.board()) !== letters;
      missed = (await watch(hasChanged, page.plan.timing.quiet / 2)) ? 0 : missed + 1;
      // React can draw a letter before it renews its key listener, and the old one undoes the key.
      await yieldToPage();
      // Some pages listen to their on-screen keyboard only.
      if (missed > 0 && missed % STUCK_AFTER === 0) {
        this.usesScreenKeys = !this.usesScreenKeys && !board?.isRecognised;
      }
    }
  }

  private press(key: string): void {
    const { document } = this.page;
    const onScreen = this.usesScreenKeys && screenKey(document, key);
    if (onScreen) click(onScreen);
    else pressKey(document, key);
  }

  private pressEnter(): void {
    const board = this.page.board();
    // A word that was given up on can still get its colours late.
    if (this.isOpenRowRevealing(board)) return;
    const paints = board?.rows[this.rows.length]?.map((tile) => tile.paint) ?? [];
    this.entered = { letters: this.openLetters(board), paints };
    this.press('Enter');
  }

  /** Waits for the colours or a complaint. Gives nothing if the page stays as it is. */
  private async awaitOutcome(oldMessages: readonly Element[]): Promise<Outcome | undefined> {
    const { page } = this;
    const { quiet } = page.plan.timing;
    const unchangedFor = stillness();

    const { outcome } = await page.patience.until('a row never finished turning', () => {
      const board = page.board();
      const tiles = board?.rows[this.rows.length] ?? [];
      const stillFor = unchangedFor([board?.isMoving, ...tiles.map((tile) => tile.paint)].join());
      this.isRecognised = board?.isRecognised ?? this.isRecognised;
      if (board?.isMoving) return undefined;

      const rows = colouredRows(board);
      if (this.isOpenRowRevealing(board) && rows.length > this.rows.length) {
        return stillFor >= this.timeToSettle(board!) && { outcome: { rows } };
      }
      const messages = messagesOn(page.document).filter((each) => !oldMessages.includes(each));
      const complaint = messages.map(complaintIn).find(Boolean);
      if (complaint === 'too short') return { outcome: undefined };
      if (complaint) return { outcome: { rows: this.rows, refusal: complaint } };
      return stillFor > 4 * quiet && { outcome: undefined };
    });
    return outcome;
  }

  /** The known markup says when a reveal is over. Any other row has to stop changing. */
  private timeToSettle(board: Board): number {
    if (board.isRecognised) return 0;
    const tiles = board.rows[this.rows.length]!;
    const hasAllTurned = tiles.every((tile, at) => tile.paint !== this.entered?.paints[at]);
    const couldBeWaiting = !hasAllTurned || tiles.every((tile) => tile.colour === 'b');
    return this.page.plan.timing.quiet * (couldBeWaiting ? 3 : 1);
  }

  /** A row that never gets colours was refused, unless something may have swallowed the Enter. */
  private judgeSilence(presses: number): Outcome | undefined {
    const board = this.page.board();
    const mayBeSwallowed =
      !board || board.isRecognised || coversOf(board).length > 0 || this.rows.length === 0;
    if (!this.page.clearWay(board) || (mayBeSwallowed && presses < 3)) return undefined;
    return { rows: this.rows, refusal: 'silence' };
  }

  private openLetters(board: Board | undefined): string {
    return lettersOf(board?.rows[this.rows.length]);
  }

  /** By looks alone, a typed tile can pass for a grey one. Only a change since Enter counts. */
  private isOpenRowRevealing(board: Board | undefined): boolean {
    const tiles = board?.rows[this.rows.length] ?? [];
    if (board?.isRecognised) return tiles.some((tile) => tile.colour);
    const { entered } = this;
    if (entered?.letters !== lettersOf(tiles)) return false;
    return tiles.some((tile, at) => tile.colour && tile.paint !== entered.paints[at]);
  }
}
