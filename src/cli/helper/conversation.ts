import { createInterface } from 'node:readline';
import { isWin, isWord, type Colour, type Row } from '../../game/colours';
import { InputError } from '../../common/errors';
import { isColours, parseColours, parseRows } from '../../game/parse';
import { quote } from '../../common/quote';
import { adviceFor, checkHints, type Advice, type Hints } from '../../analysis/advice';
import { parseFacts } from '../../solver/facts';
import type { Lexicon } from '../../solver/lexicon';
import type { Fact } from '../../solver/pattern';
import type { Solver } from '../../solver/solver';
import { adviceLines, NOTHING_FITS } from './advice-lines';
import { noteStrangers } from '../shared/notes';
import { note, print } from '../shared/output';

const HELP = [
  'flock bggyb   a guess and its colours: g green, y yellow, b grey (or 210, or squares)',
  'bggyb         the colours alone, if you played the best guess',
  'green b1      a single fact; also "yellow l3" and "grey xyz"',
  'list          every word that is left',
  'undo          take back the last entry',
  'new           start another game',
  'quit          leave',
];
const NO_HINTS: Hints = { rows: [], facts: [] };
const FACT_COLOURS: Record<string, Colour> = { green: 'g', yellow: 'y', grey: 'b', gray: 'b' };
const FACT = new RegExp(`^(${Object.keys(FACT_COLOURS).join('|')})\\s+(.+)$`);
const WORDS_A_LINE = 12;

/** Talks a player through a game, until they quit or the input ends. */
export async function converse(solver: Solver, lexicon: Lexicon, start: Hints): Promise<void> {
  const conversation = new Conversation(solver, lexicon);
  conversation.begin(start);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  let isAsking = process.stdin.isTTY;
  // Lines that were typed ahead still arrive after the input has ended.
  terminal.once('close', () => (isAsking = false));
  const ask = () => {
    terminal.setPrompt(conversation.prompt);
    if (isAsking) terminal.prompt();
  };

  ask();
  for await (const line of terminal) {
    const entry = line.trim().toLowerCase();
    if (['quit', 'exit', 'q'].includes(entry)) return terminal.close();
    try {
      conversation.hear(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(error.message);
    }
    ask();
  }
  // Ctrl-C and Ctrl-D leave the cursor on the prompt's line.
  if (process.stdin.isTTY) print(['']);
}

class Conversation {
  /** Every state so far. Undo drops the last, so its advice never has to be worked out again. */
  private readonly steps: { readonly hints: Hints; readonly advice: Advice }[] = [];
  /** A guess that was entered alone, and waits for its colours. */
  private pending: string | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly lexicon: Lexicon,
  ) {}

  get prompt(): string {
    return this.pending ? `colours of ${this.pending.toUpperCase()}> ` : '> ';
  }

  begin(hints: Hints): void {
    this.moveTo(hints);
    print(['Enter a guess and its colours, as in "flock bggyb". Also: undo, help, quit.']);
  }

  hear(entry: string): void {
    if (entry === '') return;
    if (entry === 'help' || entry === '?') return print(HELP);
    if (entry === 'list') return this.list();
    if (entry === 'undo' || entry === 'u') return this.undo();
    if (entry === 'new') return this.moveTo(NO_HINTS);
    if (this.pending) return this.addColours(this.pending, entry);

    const facts = factsIn(entry);
    const best = this.current.advice.suggestions[0]?.word;
    if (facts) return this.addFacts(facts);
    if (best && isColours(entry)) return this.addColours(best, entry);
    if (/[\s:=]/.test(entry)) return this.addRows(parseRows(entry));
    if (!isWord(entry)) throw new InputError(`${quote(entry)} is no guess or command; try "help".`);
    this.pending = entry;
  }

  private get current() {
    return this.steps.at(-1)!;
  }

  private addFacts(facts: readonly Fact[]): void {
    const { hints } = this.current;
    this.moveTo({ ...hints, facts: [...hints.facts, ...facts] });
  }

  private addColours(guess: string, colours: string): void {
    this.addRows([{ guess, colours: parseColours(colours) }]);
  }

  private addRows(rows: readonly Row[]): void {
    const { hints } = this.current;
    if (hints.rows.some(isWin)) {
      this.pending = undefined;
      throw new InputError('This game is won; enter "new" for another, or "undo".');
    }
    const guesses = rows.map((row) => row.guess);
    noteStrangers(guesses, this.lexicon);
    this.moveTo({ ...hints, rows: [...hints.rows, ...rows] });
  }

  private moveTo(hints: Hints): void {
    checkHints(hints);
    this.steps.push({ hints, advice: adviceFor(this.solver, hints) });
    this.pending = undefined;
    this.show();
  }

  private undo(): void {
    if (this.pending) this.pending = undefined;
    else if (this.steps.length > 1) this.steps.pop();
    else throw new InputError('There is nothing to undo.');
    this.show();
  }

  private show(): void {
    const { hints, advice } = this.current;
    print(['', ...adviceLines(hints, advice), '']);
    if (advice.candidates.length === 0 && !hints.rows.some(isWin)) note(NOTHING_FITS);
  }

  private list(): void {
    const words = this.current.advice.candidates.map(({ word }) => word);
    for (let first = 0; first < words.length; first += WORDS_A_LINE) {
      print([words.slice(first, first + WORDS_A_LINE).join(' ')]);
    }
  }
}

function factsIn(entry: string): Fact[] | undefined {
  const [, colourName, letters] = FACT.exec(entry) ?? [];
  if (!colourName || !letters) return undefined;
  const isTheGuessGreen = colourName === 'green' && isColours(letters);
  return isTheGuessGreen ? undefined : parseFacts(FACT_COLOURS[colourName]!, letters);
}
