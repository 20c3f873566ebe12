import { alphabetOf } from '../../game/letters';
import type { ObservedBoards } from '../../game/palette';
import { colouringOf, type Tile, type View } from '../../page/board-reader';
import { shown } from '../../page/dom';
import { screenKeys } from '../../page/screen-keys';
import { complaintsOn, type Complaint } from '../../page/sites/site';
import { coversOn } from '../../page/snapshot';
import { finalFailure, isFailure, type Failure } from '../shared/failure';
import type { Opening, Reply, SecondLook } from '../shared/protocol';
import { arrive, type Arrival } from './arrive';
import type { KeyboardState } from './dismisser';
import type { GamePage } from './game-page';
import { Keyboard } from './keyboard';
import { OpenTurn, playedRow } from './open-turn';
import { RowWatcher } from './row-watcher';
import { changeTimer, watch, yieldToPage } from './waiting';

/** So many keys in a row without effect mean that this way of typing does not reach the game. */
const MAX_MISSED_KEYS = 8;
/** A letter that has gone wrong this often, while another gets through, is one that the page lacks. */
const MAX_TRIES_OF_A_LETTER = 6;
/** How often Enter is pressed in silence, where the page may have lost it. */
const MAX_ENTERS = 3;

type Outcome = Pick<Reply, 'boards' | 'refusal' | 'missingLetter'> | Failure | 'reloaded';

/** Enters guesses, and believes only what the boards show of them. */
export class Typist {
  private turn: OpenTurn;
  private keyboard: Keyboard;
  private form: View['reader']['form'] = 'markup';
  private hasEnterWorked = false;
  /** Whether the row holds the word, and the page has since ignored a key. */
  private isLocked = false;

  constructor(
    private readonly page: GamePage,
    arrival: Arrival,
  ) {
    this.turn = new OpenTurn(arrival.opening.boards);
    this.keyboard = new Keyboard(arrival.document, page, arrival.hasTiles);
  }

  /** `boards` are the rows so far. When the page reloads, or restores rows, the game is opened anew. */
  async enter(word: string, boards: ObservedBoards): Promise<Reply | Opening | Failure> {
    const turn = new OpenTurn(boards);
    // After a refusal the turn stays, since that word can still get its colours late.
    if (turn.index !== this.turn.index) this.turn = turn;
    this.page.typed.add(word);
    let outcome: Outcome | undefined;
    for (let enters = 1; !outcome; enters++) {
      outcome =
        (await this.type(word)) ??
        (await this.submit(word)) ??
        (await this.judgeSilence(word, enters));
    }
    if (isFailure(outcome)) return outcome;
    if (outcome === 'reloaded') return this.startOver();
    this.hasEnterWorked ||= !outcome.refusal;
    return { kind: 'reply', word, ...outcome, form: this.form };
  }

  /** Reads all these rows again, once the page has kept still for longer than any reveal pauses. */
  async lookAgain(boards: ObservedBoards): Promise<SecondLook | Opening | Failure> {
    this.turn = new OpenTurn(boards);
    const unchangedFor = changeTimer();
    const view = await this.until('the board never kept still', (view) => {
      const stillFor = unchangedFor(stateOf(view, view?.grids.flat(2) ?? []));
      return stillFor >= this.page.visit.timing.settle.long && view;
    });
    if (isFailure(view)) return view;
    if (view === 'reloaded') return this.startOver();
    return { kind: 'second look', boards: this.turn.boardsReadAgain(view) };
  }

  private get document(): Document {
    return this.keyboard.document;
  }

  private async startOver(): Promise<Opening | Failure> {
    const arrival = await arrive(this.page);
    if (isFailure(arrival)) return this.orBoardGone(arrival);
    this.turn = new OpenTurn(arrival.opening.boards);
    this.keyboard = new Keyboard(arrival.document, this.page, arrival.hasTiles);
    return arrival.opening;
  }

  /** Presses one key at a time until the open row spells the word, whatever gets swallowed. */
  private async type(word: string): Promise<Outcome | undefined> {
    const { page, keyboard } = this;
    const faults = new Map<string, number>();
    for (let missed = 0; ;) {
      const view = await this.until('the board does not take the keys', (view) => {
        const isClear = page.clearWay(view, keyboardStateAfter(missed));
        return isClear === true ? this.turn.isReady(view) && view : isClear;
      });
      if (isFailure(view) || view === 'reloaded') return view;
      const letters = this.typed(view);
      const isShaking = shown(this.document, page.site?.shakingRow).length > 0;
      const isTyped = letters === word && !isShaking && !this.isLocked;
      if (isTyped || this.turn.isRevealing(view)) return undefined;

      const key = word.startsWith(letters) && !this.isLocked ? word[letters.length] : 'Backspace';
      if (key) keyboard.press(key);
      const hasArrived = await this.seesChange((view) => this.typed(view) !== letters);
      missed = hasArrived ? 0 : missed + 1;
      this.isLocked &&= !hasArrived && this.typed(page.view()) !== '';
      // React can draw a letter before it renews its key listener, and the old one undoes the key.
      await yieldToPage();
      if (missed > 0 && missed % MAX_MISSED_KEYS === 0) keyboard.tryNextMethod();

      // Every page treats A to Z alike. In another alphabet, each key may need a way of its own.
      const wanted = key === 'Backspace' ? letters.slice(0, -1) : letters + key;
      if (!key || !page.game.alphabet || this.typed(page.view()) === wanted) continue;
      keyboard.tryNextWayFor(key);
      faults.set(key, (faults.get(key) ?? 0) + 1);
      const isInDoubt = key.length === 1 && faults.get(key)! % MAX_TRIES_OF_A_LETTER === 0;
      if (isInDoubt && (await this.lacksLetter(key))) {
        return { boards: this.turn.boards, refusal: 'cannot be typed', missingLetter: key };
      }
    }
  }

  /** Whether the page has no key for a letter, and takes another at the same moment. */
  private async lacksLetter(letter: string): Promise<boolean> {
    const { game } = this.page;
    if (screenKeys(this.document, letter, game).length > 0) return false;
    const before = this.typed(this.page.view());
    const key =
      before === '' ? [...alphabetOf(game)].find((each) => each !== letter)! : 'Backspace';
    for (let ways = 0; ways < Keyboard.METHOD_COUNT; ways++) {
      this.keyboard.press(key);
      if (await this.seesChange((view) => this.typed(view) !== before)) return true;
      this.keyboard.tryNextWayFor(key);
    }
    return false;
  }

  /** A page with a text field or a draft may fill its row only when the word is sent. */
  private typed(view: View | undefined): string {
    return this.turn.letters(view) || this.keyboard.unsentText;
  }

  /** Presses Enter, and waits for the colours or a refusal. Returns undefined if the page stays silent. */
  private async submit(word: string): Promise<Outcome | undefined> {
    const { site, visit } = this.page;
    const oldComplaints = complaintsOn(site, this.document);
    const before = this.page.view();
    const watcher = new RowWatcher(this.page, this.turn, before);
    this.page.dismisser.hasPlayed = true;
    // A word that was given up on can still get its colours late.
    if (!this.turn.isRevealing(before)) {
      this.turn.noteEnter(before, word);
      this.keyboard.press('Enter');
    }

    const unchangedFor = changeTimer();
    const outcome = await this.until('a row never finished turning', (view) => {
      watcher.look(view);
      const stillFor = unchangedFor(stateOf(view, this.turn.tiles(view)));
      if (this.turn.isGone(view)) {
        if (watcher.seen) return { boards: watcher.seen };
        // An empty first row may only mean a refusal. Otherwise, a box may have taken the boards' place.
        if (!view || this.turn.index > 0)
          return failureIn(this.page.clearWay(view, 'missed a key'));
      }
      const complaints = [...complaintsOn(site, this.document)];
      const [, complaint] = complaints.find(([message]) => !oldComplaints.has(message)) ?? [];
      const isRefusal =
        watcher.hasAlerted &&
        stillFor >= visit.timing.settle.short &&
        !this.turn.isGone(view) &&
        !this.turn.isRevealing(view);
      return (
        !view?.isMoving && this.outcomeOf(view, stillFor, isRefusal ? 'unknown word' : complaint)
      );
    });
    watcher.stop();
    if (outcome === 'reloaded' && watcher.seen) return { boards: watcher.seen };
    return outcome === 'silence' ? undefined : outcome;
  }

  /** What Enter has led to, if the open rows have stayed the same for long enough to tell. */
  private outcomeOf(
    view: View | undefined,
    stillFor: number,
    complaint: Complaint | undefined,
  ): Outcome | 'silence' | false {
    const { turn } = this;
    const { settle, colours } = this.page.visit.timing;
    const isSettled = view !== undefined && stillFor >= settle[turn.settleTime(view)];
    const boards = turn.isRevealing(view) && turn.boardsAfter(view);
    if (boards) return isSettled && { boards };
    if (complaint === 'too short') return 'silence';
    if (complaint) return { boards: turn.boards, refusal: complaint };
    const isCleared = this.typed(view) === '' && isSettled && stillFor >= settle.short;
    if (isCleared && !view?.reader.announcesRefusals) return this.refusedSilently();
    if (stillFor <= colours) return false;

    const misspelt = view && turn.isRevealing(view) ? turn.misspeltBoard(view) : -1;
    if (misspelt >= 0) {
      const what = `board ${misspelt + 1} does not show the word that was typed, so the boards are being misread`;
      return finalFailure('page-changed', what);
    }
    const greys = turn.hasMovedToBoard(view) && turn.boardsAfter(view, playedRow);
    return greys ? { boards: greys } : 'silence';
  }

  /** A row that never gets colours is all grey, or was refused, or the page lost the Enter. */
  private async judgeSilence(word: string, enters: number): Promise<Outcome | undefined> {
    const { page } = this;
    // Greys can look just like typed tiles. Then the next letter goes into the next row.
    this.keyboard.press(word[0]!);
    const boards = await this.seesChange(
      (view) => this.turn.letters(view, 1) !== '' && this.turn.boardsAfter(view),
    );
    if (boards) return { boards };

    // A cover is likelier to have taken the Enter than the game is to refuse the word.
    const view = page.view();
    const isCovered = coversOn(page.with(view)).kind !== undefined;
    if (isCovered && !(await this.takesKeys(word))) return undefined;

    const mayBeLost = !view || view.reader.announcesRefusals || !this.hasEnterWorked || isCovered;
    if (!this.hasEnterWorked && !isCovered) this.keyboard.tryNextWayFor('Enter');
    const isClear = page.clearWay(view, isCovered ? 'missed a key' : 'none');
    if (isFailure(isClear)) return isClear;
    return !isClear || (mayBeLost && enters < MAX_ENTERS) ? undefined : this.refusedSilently();
  }

  /** Erases a letter to find out. If that fails, typing has to start by getting past the cover. */
  private async takesKeys(word: string): Promise<boolean> {
    this.keyboard.press('Backspace');
    this.isLocked = !(await this.seesChange((view) => this.typed(view) !== word));
    return !this.isLocked;
  }

  private refusedSilently(): Outcome {
    return { boards: this.turn.boards, refusal: 'no reason given' };
  }

  private async until<Found>(
    complaint: string,
    look: (view: View | undefined) => Found | Failure | false | undefined,
  ): Promise<Found | Failure | 'reloaded'> {
    const found = await this.page.until<Found | 'reloaded'>(complaint, () => {
      if (!this.document.defaultView) return 'reloaded';
      const view = this.page.view();
      this.form = view?.reader.form ?? this.form;
      return this.turn.isTaken(view, this.page.typed) ? 'reloaded' : look(view);
    });
    if (!isFailure(found)) return found;
    const view = this.page.view();
    const isGone = !view || (this.turn.index > 0 && this.turn.isGone(view));
    return isGone ? this.orBoardGone(found) : found;
  }

  /** A page that has ended the game, as with a paywall, is not asked for another. */
  private orBoardGone(failure: Failure): Failure {
    return failure.cause === 'page-changed' && this.page.dismisser.hasPlayed
      ? finalFailure('page-changed', 'the board went away before it showed a win')
      : failure;
  }

  private seesChange<Found>(look: (view: View | undefined) => Found | false | undefined) {
    return watch(() => look(this.page.view()), this.page.visit.timing.key);
  }
}

function keyboardStateAfter(keysMissed: number): KeyboardState {
  if (keysMissed === 0) return 'none';
  return keysMissed < MAX_MISSED_KEYS ? 'missed a key' : 'takes no keys';
}

function failureIn(outcome: boolean | Failure): Failure | false {
  return isFailure(outcome) && outcome;
}

function stateOf(view: View | undefined, tiles: readonly Tile[]): unknown {
  return [view?.isMoving, tiles.map((tile) => tile.letter + colouringOf(tile))];
}
