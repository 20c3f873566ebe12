import type { Adviser } from '../../analysis/adviser';
import { checkClues, type Clues } from '../../analysis/clues';
import { InputError } from '../../common/errors';
import { quote } from '../../common/wording';
import { emptyBoards, guessesOf, isSolved, isWon } from '../../game/boards';
import { isWord, type Colour, type Fact } from '../../game/colours';
import { isColours, parseBoards, parseColours, parseFacts, parseWord } from '../../game/parse';
import { checkPlayable } from '../../game/replay';
import { noteDoubtfulRows } from '../shared/notes';
import { print } from '../shared/output';
import { helpLines, invitation } from './conversation-help';
import { Presenter, type Mode } from './presenter';

const FACT_COLOURS: Record<string, Colour> = { green: 'g', yellow: 'y', grey: 'b', gray: 'b' };
const FACT = new RegExp(`^(${Object.keys(FACT_COLOURS).join('|')})\\s+(.+)$`);

/** Takes a player's entries one at a time. An entry that is wrong changes nothing. */
export class Conversation {
  /** Every position so far. Undo drops the last. */
  private readonly steps: Presenter[] = [];
  /** A guess that was entered alone, and the colours that it has been given board by board. */
  private pending: { guess: string; colours: string[] } | undefined;

  constructor(
    private readonly adviser: Adviser,
    private readonly mode: Mode,
  ) {}

  get prompt(): string {
    if (!this.pending) return '> ';
    const board =
      this.game.boards > 1 ? ` on board ${this.nextBoard(this.pending.colours) + 1}` : '';
    return `colours of ${this.pending.guess.toUpperCase()}${board}> `;
  }

  begin(clues: Clues): void {
    this.moveTo(clues, 0);
    print(invitation(this.game, this.mode));
  }

  take(entry: string): void {
    const [, idea] = /^try\s+(.*)$/.exec(entry) ?? [];
    if (entry === '') return;
    if (entry === 'help' || entry === '?') return print(helpLines(this.game));
    if (entry === 'list') return this.current.list();
    if (entry === 'hint') return this.current.nextHint();
    if (entry === 'show') return this.current.advice();
    if (entry === 'review') return this.current.review();
    if (idea) return this.current.idea(parseWord(idea));
    if (entry === 'undo' || entry === 'u') return this.undo();
    if (entry === 'new') return this.begin({ boards: emptyBoards(this.game) });
    this.addClue(entry);
  }

  private get game() {
    return this.adviser.options.game;
  }

  private get current(): Presenter {
    return this.steps.at(-1)!;
  }

  private addClue(entry: string): void {
    const { clues, shownGuess } = this.current;
    if (isWon(clues.boards)) {
      throw new InputError('This game is won; enter "new" for another, or "undo".');
    }
    if (this.pending) return this.addColours(this.pending, entry);
    const facts = factsIn(entry);
    if (facts) return this.moveTo({ ...clues, facts: [...(clues.facts ?? []), ...facts] });
    if (entry.split('/').every((part) => part.trim() === '' || isColours(part))) {
      if (shownGuess) return this.addColours({ guess: shownGuess, colours: [] }, entry);
      throw new InputError(`Give the guess before its colours, as in ${quote(`flock ${entry}`)}.`);
    }
    if (/[\s:=]/.test(entry)) return this.addRows(entry);
    if (!isWord(entry)) throw new InputError(`${quote(entry)} is no guess or command; try "help".`);
    this.pending = { guess: entry, colours: [] };
  }

  /** Takes the colours of all boards, with slashes, or those of the next open board alone. */
  private addColours(
    { guess, colours }: { guess: string; colours: string[] },
    entry: string,
  ): void {
    if (entry.includes('/')) return this.addRows(`${guess}:${entry}`);
    const given = [...colours];
    given[this.nextBoard(colours)] = parseColours(entry);
    if (this.nextBoard(given) >= 0) this.pending = { guess, colours: given };
    else this.addRows(`${guess}:${this.current.clues.boards.map((_, at) => given[at]).join('/')}`);
  }

  /** The first open board that has no colours yet, or -1. */
  private nextBoard(colours: readonly string[]): number {
    return this.current.clues.boards.findIndex((rows, at) => !isSolved(rows) && !colours[at]);
  }

  private addRows(text: string): void {
    const { clues } = this.current;
    // The wrong colours may be those of any board, so a refused row is entered afresh.
    if (this.pending) this.pending.colours = [];
    const boards = parseBoards(this.game, text, clues.boards);
    this.moveTo({ ...clues, boards });
  }

  private moveTo(clues: Clues, firstNew = guessesOf(this.current.clues.boards).length): void {
    const { lexicon, hard = false } = this.adviser.options;
    checkClues(this.adviser.options.game, clues, [...lexicon.classic]);
    if (this.mode === 'review') checkPlayable(this.game, clues.boards, { hard });
    noteDoubtfulRows(this.adviser.options, clues.boards, firstNew);
    this.steps.push(new Presenter(this.adviser, clues));
    this.pending = undefined;
    this.current.show(this.mode, firstNew);
  }

  private undo(): void {
    if (this.pending) this.pending = undefined;
    else if (this.steps.length > 1) this.steps.pop();
    else throw new InputError('There is nothing to undo.');
    this.current.show(this.mode);
  }
}

function factsIn(entry: string): Fact[] | undefined {
  const [, colourName, letters] = FACT.exec(entry) ?? [];
  if (!colourName || !letters) return undefined;
  const isTheGuessGreen = colourName === 'green' && letters.split('/').some(isColours);
  return isTheGuessGreen ? undefined : parseFacts(FACT_COLOURS[colourName]!, letters);
}
