import { emptyBoards, isWon, type Boards } from '../../game/boards';
import type { Row } from '../../game/colours';
import { isLetter, normalised } from '../../game/letters';
import type { Progress, Puzzle, Submission, Verdict } from '../protocol';
import { all, edition, game, html, pause, scenario, service } from './dom';

/** How a skin draws the game. Rows count from 0. */
export interface View {
  type(row: number, letters: string): void;
  /** Settles when the tiles have finished turning. `revealed` is from the first open board. */
  reveal(row: number, revealed: Row, isReplay: boolean): Promise<void>;
  complain?(row: number, message: string): void;
  finish?(answers: readonly string[]): void;
  readonly refusedWord?: 'kept' | 'cleared';
  /** Whether keys that come while the server is asked are kept for later, and not dropped. */
  readonly takesKeysAlways?: boolean;
}

/**
 * One game in play, with the rules of input that all skins share. It announces each key that it
 * takes with a `key` event, and its end with `finish`.
 */
export class Round extends EventTarget {
  keys = 0;
  letters = '';
  boards: Boards = emptyBoards(game);
  /** Known only when the game is over. */
  answers: readonly string[] | undefined;
  /** Locks the keyboard with no sign of it in the document. */
  isPaused = false;
  private progress: Progress;
  private view: View | undefined;
  private isBusy = true;
  private readonly waitingKeys: string[] = [];

  constructor(readonly puzzle: Puzzle) {
    super();
    this.progress = loadProgress(puzzle);
  }

  get hard(): boolean {
    return this.progress.hard;
  }

  /** The row that is being typed, from 0. */
  get turn(): number {
    return this.progress.guesses.length;
  }

  /** Hard mode can be switched on only before the first guess. */
  toggleHard(): boolean {
    if (!this.hard && this.turn > 0) return false;
    this.update({ hard: !this.hard });
    return true;
  }

  restart(): void {
    this.update({ guesses: [], restarts: this.progress.restarts + 1 });
    location.reload();
  }

  async isOver(): Promise<boolean> {
    return this.turn > 0 && 'answers' in (await this.ask<Verdict>('guess'));
  }

  /** Whether Enter would be accepted now. Asking costs no turn. */
  isGuessValid(): Promise<boolean> {
    return this.ask('check', this.letters);
  }

  /** Replays any saved rows, and then takes keys. */
  async start(view: View): Promise<void> {
    this.view = view;
    if (this.turn > 0) await this.reveal(await this.ask('guess'), true);
    this.takeKeys();
  }

  press(key: string): void {
    if (this.answers || this.isPaused || document.querySelector('[inert], dialog[open]')) return;
    if (this.isBusy) {
      if (this.view?.takesKeysAlways) this.waitingKeys.push(key);
      return;
    }
    if (key === 'Enter') void this.submit();
    else if (key === 'Backspace') this.type(this.letters.slice(0, -1));
    else if (isLetter(normalised(key, game), game)) this.type(this.letters + normalised(key, game));
    else return;
    this.keys++;
    this.dispatchEvent(new Event('key'));
  }

  private takeKeys(): void {
    this.isBusy = false;
    for (const key of this.waitingKeys.splice(0)) this.press(key);
  }

  private type(letters: string): void {
    this.letters = letters.slice(0, game.length);
    this.view!.type(this.turn, this.letters);
  }

  private async submit(): Promise<void> {
    const view = this.view!;
    this.isBusy = true;
    const verdict = await this.ask<Verdict>('guess', this.letters);
    if (verdict.complaint) {
      if (scenario.flashes) await flashRow(this.turn);
      if ((scenario.refusedWord ?? view.refusedWord) === 'cleared') this.type('');
      if (scenario.alerts) alert(verdict.complaint);
      else if (!scenario.silent) view.complain?.(this.turn, verdict.complaint);
    } else {
      this.update({ guesses: [...this.progress.guesses, this.letters] });
      this.letters = '';
      await this.reveal(verdict, false);
    }
    this.takeKeys();
  }

  private async reveal({ boards, answers }: Verdict, isReplay: boolean): Promise<void> {
    const view = this.view!;
    this.boards = boards;
    this.answers = answers;
    const rows = boards.find(({ length }) => length === this.turn)!;
    const turning = [...rows.entries()].slice(isReplay ? 0 : -1);
    const paywall = scenario.paywall?.row === this.turn ? scenario.paywall : undefined;
    if (!paywall || paywall.showsColours)
      await Promise.all(turning.map(([index, row]) => view.reveal(index, row, isReplay)));
    if (paywall) return replaceStage(PAYWALL);
    if (!answers) return;
    if (scenario.afterWin && isWon(boards)) takeBoardsAway();
    view.finish?.(answers);
    this.dispatchEvent(new Event('finish'));
  }

  private async ask<Reply>(name: string, guess?: string): Promise<Reply> {
    const submission: Submission = {
      ...this.progress,
      stagingId: scenario.stagingId,
      date: this.puzzle.date,
      guess,
    };
    const response = await fetch(service(name), {
      method: 'POST',
      body: JSON.stringify(submission),
    });
    // The server has been restarted since this page loaded, perhaps with other answers.
    if (response.status === 409) return new Promise(() => location.reload());
    return response.json() as Promise<Reply>;
  }

  private update(change: Partial<Progress>): void {
    this.progress = { ...this.progress, ...change };
    localStorage.setItem(edition.storage.puzzle, nameOf(this.puzzle));
    localStorage.setItem(edition.storage.progress, JSON.stringify(this.progress));
  }
}

const PAYWALL = `<div><p>That is all for free today.</p>
  <button data-report="subscribe">Subscribe</button><button data-report="other game">New game</button></div>`;

function replaceStage(markup: string): void {
  document.querySelector('[data-stage]')!.replaceChildren(html(markup));
}

async function flashRow(turn: number): Promise<void> {
  const tiles = all(document, '.grid span').slice(turn * game.length, (turn + 1) * game.length);
  for (const { style } of tiles) style.background = '#ff9800';
  await pause(400);
  for (const { style } of tiles) style.background = '';
}

function takeBoardsAway(): void {
  if (scenario.afterWin === 'removed') return replaceStage('<h1>Bravo!</h1>');
  alert('Bravo!');
  for (const tile of all(document, '.grid span'))
    Object.assign(tile, { className: '', textContent: '' });
}

const nameOf = (puzzle: Puzzle) => `${puzzle.number ?? puzzle.date} ${scenario.stagingId}`;

/** The saved game if it is of this puzzle, or else the one that the scenario starts with. */
function loadProgress(puzzle: Puzzle): Progress {
  const saved = localStorage.getItem(edition.storage.progress);
  if (saved && localStorage.getItem(edition.storage.puzzle) === nameOf(puzzle)) {
    return JSON.parse(saved) as Progress;
  }
  return { guesses: scenario.played ?? [], hard: scenario.hard ?? false, restarts: 0 };
}
