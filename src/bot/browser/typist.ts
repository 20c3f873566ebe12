import { guessesOf, isSolved, type Boards } from '../../game/boards';
import { isWord } from '../../game/colours';
import { lettersOf, rowOfTiles, type Tile, type View } from '../../page/board-reader';
import { shown } from '../../page/dom';
import { screenKey } from '../../page/screen-keys';
import { complaintsOn, type Complaint } from '../../page/sites/site';
import { isFailure, type Failure } from '../shared/failure';
import type { Opening, Reply } from '../shared/protocol';
import { arrive, type Arrival } from './arrive';
import type { GamePage } from './game-page';
import { click, pressKey } from './input';
import { overlaysOn } from './overlay-dismisser';
import { changeTimer, watch, yieldToPage } from './waiting';

/** So many keys in a row without effect mean that something unseen has the keyboard. */
const STUCK_AFTER = 8;
const PAUSES_FOR_A_KEY = 0.5;
const PAUSES_FOR_COLOURS = 4;
/** How often Enter is pressed in silence, where the page may have lost it. */
const MOST_ENTERS = 3;

type Outcome = Pick<Reply, 'boards' | 'refusal'> | Failure | 'reloaded';

/** Enters guesses, and believes only what the boards show of them. */
export class Typist {
  private turn: OpenTurn;
  private document: Document;
  private form: View['reader']['form'] = 'markup';
  private usesScreenKeys = false;

  constructor(
    private readonly page: GamePage,
    arrival: Arrival,
  ) {
    this.turn = new OpenTurn(arrival.opening.boards);
    this.document = arrival.document;
  }

  /** When the page reloads, or restores rows by itself, the game is opened anew. */
  async enter(word: string): Promise<Reply | Opening | Failure> {
    this.page.typed.add(word);
    let outcome: Outcome | undefined;
    for (let enters = 1; !outcome; enters++) {
      outcome =
        (await this.type(word)) ?? (await this.submit()) ?? (await this.judgeSilence(enters));
    }
    if (isFailure(outcome)) return outcome;
    if (outcome === 'reloaded') return this.startOver();
    if (!outcome.refusal) this.turn = new OpenTurn(outcome.boards);
    const markup = this.form === 'markup' ? 'known' : this.page.site ? 'changed' : 'unknown';
    return { kind: 'reply', word, ...outcome, markup };
  }

  private async startOver(): Promise<Opening | Failure> {
    const arrival = await arrive(this.page);
    if (isFailure(arrival)) return arrival;
    this.turn = new OpenTurn(arrival.opening.boards);
    this.document = arrival.document;
    return arrival.opening;
  }

  /** Presses one key at a time until the open row spells the word, whatever gets swallowed. */
  private async type(word: string): Promise<Outcome | undefined> {
    const { page } = this;
    for (let missed = 0; ;) {
      const view = await this.until('the board does not take the keys', (view) => {
        const isClear = page.dismissOverlays(view, missed >= STUCK_AFTER);
        return isClear === true ? this.turn.isReady(view) && view : isClear;
      });
      if (isFailure(view) || view === 'reloaded') return view;
      const letters = this.turn.letters(view);
      const isShaking = shown(this.document, page.site?.shakingRow).length > 0;
      if (this.turn.isRevealing(view) || (letters === word && !isShaking)) return undefined;

      const key = word.startsWith(letters) ? word[letters.length] : 'Backspace';
      if (key) this.press(key);
      const hasArrived = await this.seesChange((view) => this.turn.letters(view) !== letters);
      missed = hasArrived ? 0 : missed + 1;
      // React can draw a letter before it renews its key listener, and the old one undoes the key.
      await yieldToPage();
      // Some pages listen to their on-screen keyboard only.
      if (missed > 0 && missed % STUCK_AFTER === 0) this.usesScreenKeys = !this.usesScreenKeys;
    }
  }

  /** Presses Enter, and waits for the colours or a refusal. Returns undefined if the page stays silent. */
  private async submit(): Promise<Outcome | undefined> {
    const { site, visit } = this.page;
    const oldComplaints = complaintsOn(site, this.document);
    const before = this.page.view();
    // A word that was given up on can still get its colours late.
    if (!this.turn.isRevealing(before)) {
      this.turn.noteEnter(before);
      this.press('Enter');
    }

    const unchangedFor = changeTimer();
    const outcome = await this.until('a row never finished turning', (view) => {
      const tiles = this.turn.tiles(view).map((tile) => tile.letter + tile.paint);
      const pauses = unchangedFor([view?.isMoving, tiles]) / visit.timing.pause;
      const complaints = [...complaintsOn(site, this.document)];
      const [, complaint] = complaints.find(([message]) => !oldComplaints.has(message)) ?? [];
      return !view?.isMoving && this.outcomeOf(view, pauses, complaint);
    });
    return outcome === 'silence' ? undefined : outcome;
  }

  /** What Enter has led to, if the open rows have stayed the same for enough pauses to tell. */
  private outcomeOf(
    view: View | undefined,
    pauses: number,
    complaint: Complaint | undefined,
  ): Outcome | 'silence' | false {
    const { turn } = this;
    const isSettled = pauses >= turn.pausesToSettle(view);
    const boards = turn.isRevealing(view) && turn.boardsAfter(view);
    if (boards) return isSettled && { boards };
    if (complaint === 'too short') return 'silence';
    if (complaint) return { boards: turn.boards, refusal: complaint };
    const isCleared = turn.letters(view) === '' && isSettled && pauses >= 1;
    if (isCleared && !view?.reader.announcesRefusals) return this.refusedSilently();
    return pauses > PAUSES_FOR_COLOURS && 'silence';
  }

  /** A row that never gets colours is all grey, or was refused, or the page lost the Enter. */
  private async judgeSilence(enters: number): Promise<Outcome | undefined> {
    const { page } = this;
    // Greys can look just like typed tiles. Then the next letter goes into the next row.
    this.press('a');
    const boards = await this.seesChange(
      (view) => this.turn.letters(view, 1) !== '' && this.turn.boardsAfter(view),
    );
    if (boards) return { boards };

    const view = page.view();
    const mayBeLost =
      !view ||
      view.reader.announcesRefusals ||
      this.turn.index === 0 ||
      overlaysOn(view, page.documents()[0]!).length > 0;
    const isClear = page.dismissOverlays(view);
    if (isFailure(isClear)) return isClear;
    return isClear && !(mayBeLost && enters < MOST_ENTERS) ? this.refusedSilently() : undefined;
  }

  private refusedSilently(): Outcome {
    return { boards: this.turn.boards, refusal: 'no reason given' };
  }

  private until<Found>(
    complaint: string,
    look: (view: View | undefined) => Found | Failure | false | undefined,
  ): Promise<Found | Failure | 'reloaded'> {
    return this.page.until<Found | 'reloaded'>(complaint, () => {
      if (!this.document.defaultView) return 'reloaded';
      const view = this.page.view();
      this.form = view?.reader.form ?? this.form;
      return this.turn.isTaken(view, this.page.typed) ? 'reloaded' : look(view);
    });
  }

  private seesChange<Found>(look: (view: View | undefined) => Found | false | undefined) {
    return watch(() => look(this.page.view()), PAUSES_FOR_A_KEY * this.page.visit.timing.pause);
  }

  private press(key: string): void {
    if (!this.document.defaultView) return;
    const onScreen = this.usesScreenKeys && screenKey(this.document, key);
    if (onScreen) click(onScreen);
    else pressKey(this.document, key);
  }
}

/** The turn that is being typed: what a view shows of its row on each unsolved board. */
class OpenTurn {
  /** From 0. */
  readonly index: number;
  /** The rows as they were when Enter was last pressed on them. */
  private entered = { letters: '', paints: [] as string[] };

  /** `boards` are the rows of the turns before. */
  constructor(readonly boards: Boards) {
    this.index = guessesOf(boards).length;
  }

  tiles(view: View | undefined): Tile[] {
    return this.rows(view).flat();
  }

  /** What has been typed, or with `offset` the letters of a row above or below. */
  letters(view: View | undefined, offset = 0): string {
    return lettersOf(this.rows(view, offset)[0]);
  }

  /** Whether the boards are at rest, and show the turn before this one. */
  isReady(view: View | undefined): view is View {
    const lastGuess = guessesOf(this.boards).at(-1) ?? '';
    return view !== undefined && !view.isMoving && this.letters(view, -1) === lastGuess;
  }

  /** Whether this turn shows a word that the bot never typed, as when a saved game is restored late. */
  isTaken(view: View | undefined, typed: ReadonlySet<string>): boolean {
    const word = this.letters(view);
    const isBright = this.tiles(view).some(({ colour }) => colour === 'g' || colour === 'y');
    return isWord(word) && !typed.has(word) && (isBright || this.letters(view, 1) !== '');
  }

  noteEnter(view: View | undefined): void {
    this.entered = {
      letters: this.letters(view),
      paints: this.tiles(view).map((tile) => tile.paint),
    };
  }

  /** A typed tile can pass for a grey one, so only a change since Enter counts. */
  isRevealing(view: View | undefined): boolean {
    const { letters, paints } = this.entered;
    if (letters === '' || letters !== this.letters(view)) return false;
    return this.tiles(view).some((tile, at) => tile.colour && tile.paint !== paints[at]);
  }

  /** For how many pauses the rows have to stay the same, before their colours can be believed. */
  pausesToSettle(view: View | undefined): number {
    return view?.reader.pausesAfterEnter(this.tiles(view), this.entered.paints) ?? Infinity;
  }

  /** The boards with this turn's rows added. Returns undefined until all of those have their colours. */
  boardsAfter(view: View | undefined): Boards | undefined {
    if (!view || !this.rows(view).every(rowOfTiles)) return undefined;
    return this.boards.map((rows, board) =>
      isSolved(rows) ? rows : [...rows, rowOfTiles(view.grids[board]![this.index]!)!],
    );
  }

  private rows(view: View | undefined, offset = 0): (readonly Tile[])[] {
    const unsolved = view?.grids.filter((_, board) => !isSolved(this.boards[board]!)) ?? [];
    return unsolved.map((grid) => grid[this.index + offset] ?? []);
  }
}
