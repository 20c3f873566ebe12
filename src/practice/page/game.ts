import { ALL_GREEN, WORD_LENGTH, type Row } from '../../game/colours';
import { WORDLE } from '../../game/games';
import type { Puzzle, Verdict } from '../scenario';
import { scenario } from './dom';

const STORAGE_KEY = 'games-state-wordleV2/ANON';

/** How a skin draws the game. Rows count from 0. */
export interface View {
  type(row: number, letters: string): void;
  /** Settles when the tiles have finished turning. */
  reveal(row: number, revealed: Row, isReplay: boolean): Promise<void>;
  complain?(row: number, message: string): void;
  finish?(rows: readonly Row[], answer: string): void;
}

interface Saved {
  date: string;
  guesses: string[];
  hard: boolean;
}

/** The rules of input and the saved state, which all skins share. */
export class Game extends EventTarget {
  /** How many keys the game has taken. It announces each with a `key` event. */
  keys = 0;
  private readonly saved: Saved;
  private letters = '';
  private view: View | undefined;
  private isLocked = true;

  constructor(readonly puzzle: Puzzle) {
    super();
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Saved | null;
    const hard = stored?.hard ?? scenario.hard ?? false;
    const fresh = { date: puzzle.date, guesses: [...(scenario.played ?? [])], hard };
    this.saved = stored?.date === puzzle.date ? stored : fresh;
  }

  get hard(): boolean {
    return this.saved.hard;
  }

  /** Hard mode can be switched on only before the first guess. */
  toggleHard(): boolean {
    if (!this.saved.hard && this.saved.guesses.length > 0) return false;
    this.saved.hard = !this.saved.hard;
    this.save();
    return true;
  }

  async progress(): Promise<'new' | 'under way' | 'over'> {
    if (this.saved.guesses.length === 0) return 'new';
    return 'answer' in (await this.ask(this.saved.guesses)) ? 'over' : 'under way';
  }

  /** Replays any saved rows, and then takes keys. */
  async start(view: View): Promise<void> {
    this.view = view;
    if (this.saved.guesses.length === 0) this.isLocked = false;
    else await this.show(await this.ask(this.saved.guesses), true);
  }

  /** Keys are dropped, not queued, while the game is busy, over or behind a dialog. */
  press(key: string): void {
    if (this.isLocked || document.querySelector('[inert], dialog[open]')) return;
    if (key === 'Enter') {
      void this.submit();
    } else if (key === 'Backspace' || /^[a-z]$/i.test(key)) {
      const letters = key === 'Backspace' ? this.letters.slice(0, -1) : this.letters + key;
      this.letters = letters.toLowerCase().slice(0, WORD_LENGTH);
      this.view?.type(this.saved.guesses.length, this.letters);
    } else {
      return;
    }
    this.keys++;
    this.dispatchEvent(new Event('key'));
  }

  private async submit(): Promise<void> {
    const { guesses } = this.saved;
    this.isLocked = true;
    const verdict =
      this.letters.length < WORD_LENGTH
        ? { complaint: 'Not enough letters' }
        : await this.ask([...guesses, this.letters]);
    if ('colours' in verdict) {
      guesses.push(this.letters);
      this.letters = '';
      this.save();
    }
    await this.show(verdict, false);
  }

  private async show(verdict: Verdict, isReplay: boolean): Promise<void> {
    const view = this.view!;
    const { guesses } = this.saved;
    if ('complaint' in verdict) {
      view.complain?.(guesses.length, verdict.complaint);
      this.isLocked = false;
      return;
    }
    const rows = guesses.map((guess, index) => ({ guess, colours: verdict.colours[index]! }));
    const turning = [...rows.entries()].slice(isReplay ? 0 : -1);
    await Promise.all(turning.map(([index, row]) => view.reveal(index, row, isReplay)));
    this.isLocked = rows.at(-1)?.colours === ALL_GREEN || rows.length === WORDLE.turns;
    if (verdict.answer) view.finish?.(rows, verdict.answer);
  }

  private async ask(guesses: readonly string[]): Promise<Verdict> {
    const body = JSON.stringify({ date: this.puzzle.date, guesses, hard: this.hard });
    return (await fetch('/svc/guess', { method: 'POST', body })).json() as Promise<Verdict>;
  }

  private save(): void {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(this.saved));
  }
}
