import { createInterface } from 'node:readline';
import type { Adviser } from '../../analysis/adviser';
import { checkClues, type Clues } from '../../analysis/clues';
import { InputError } from '../../common/errors';
import { quote } from '../../common/wording';
import { emptyBoards, guessesOf, isSolved, isWon } from '../../game/boards';
import type { Colour, Fact } from '../../game/colours';
import type { Game } from '../../game/games';
import { capitals, isWord, normalised } from '../../game/letters';
import {
  hasColours,
  isColours,
  parseBoards,
  parseColours,
  parseFacts,
  parseWord,
  parseWords,
} from '../../game/parse';
import { checkPlayable } from '../../game/replay';
import type { OwnGame } from '../../record/node/own-games';
import { wrapped } from '../shared/format';
import { noteDoubtfulRows } from '../shared/inputs';
import { note, print } from '../shared/output';
import { checkSavable, save, withKnownAnswer } from './saving';
import { Presenter, type Mode } from './presenter';

/** Talks a player through a game, until they quit or the input ends. Without `own`, it cannot be saved. */
export async function converse(
  adviser: Adviser,
  own: OwnGame | undefined,
  mode: Mode,
  start: Clues,
): Promise<void> {
  const conversation = new Conversation(adviser, own, mode);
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
    const entry = conversation.entryOf(line);
    if (['quit', 'exit', 'q'].includes(entry)) return terminal.close();
    try {
      conversation.take(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(error.message);
    }
    ask();
  }
  // Ctrl-C and Ctrl-D leave the cursor on the prompt's line.
  if (process.stdin.isTTY) print(['']);
}

const FACT_COLOURS: Record<string, Colour> = { green: 'g', yellow: 'y', grey: 'b', gray: 'b' };
const FACT = new RegExp(`^(${Object.keys(FACT_COLOURS).join('|')})\\s+(.+)$`);

/** Takes a player's entries one at a time. An entry that is wrong changes nothing. */
class Conversation {
  /** Every position so far. Undo drops the last. */
  private readonly steps: Presenter[] = [];
  /** A guess that was entered alone, and the colours that it has been given board by board. */
  private pending: { guess: string; colours: string[] } | undefined;

  constructor(
    private readonly adviser: Adviser,
    private readonly own: OwnGame | undefined,
    private readonly mode: Mode,
  ) {}

  get prompt(): string {
    if (!this.pending) return '> ';
    const board =
      this.game.boards > 1 ? ` on board ${this.nextBoard(this.pending.colours) + 1}` : '';
    return `colours of ${capitals(this.pending.guess, this.game)}${board}> `;
  }

  begin(clues: Clues): void {
    this.moveTo(clues, 0);
    print(invitation(this.game, this.mode));
  }

  /** A line in lower case. In Turkish, that of QUIT is not the command's. */
  entryOf(line: string): string {
    const [first = ''] = line.trim().split(/\s/);
    const rest = normalised(line.trim().slice(first.length), this.game);
    return (
      (/^(quit|exit|list|hint|review)$/i.test(first)
        ? first.toLowerCase()
        : normalised(first, this.game)) + rest
    );
  }

  take(entry: string): void {
    const [, idea] = /^try\s+(.*)$/.exec(entry) ?? [];
    const [, answers] = /^save(\s.*|)$/.exec(entry) ?? [];
    if (entry === '') return;
    if (entry === 'help' || entry === '?') return print(helpLines(this.game));
    if (entry === 'list') return this.current.list();
    if (entry === 'hint') return this.current.nextHint();
    if (entry === 'show') return this.current.advice();
    if (entry === 'review') return this.current.review();
    if (idea) return this.current.idea(parseWord(idea, this.game));
    if (answers !== undefined && (this.isOver || !isWord('save', this.game)))
      return this.save(answers.trim());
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

  private get isOver(): boolean {
    const { boards } = this.current.clues;
    return isWon(boards) || guessesOf(boards).length >= this.game.turns;
  }

  private save(text: string): void {
    const { own, game } = this;
    if (!own) throw new InputError('A game with --words cannot be saved; use a game file.');
    const { boards } = this.current.clues;
    const answers = text === '' ? undefined : parseWords(text, game);
    checkPlayable(game, boards, { hard: own.hard, answers });
    const played = withKnownAnswer({ boards, answers, isGuessed: false }, own, { save: true });
    checkSavable(own, played, 'enter "save" and the answer');
    save(own, played);
  }

  private addClue(entry: string): void {
    const { clues, shownGuess } = this.current;
    if (isWon(clues.boards)) {
      throw new InputError('This game is won; enter "save", "new" for another, or "undo".');
    }
    if (this.pending) return this.addColours(this.pending, entry);
    const facts = factsIn(entry, this.game);
    if (facts) return this.moveTo({ ...clues, facts: [...(clues.facts ?? []), ...facts] });
    // In a game of digits, 10211 could be colours or a guess.
    const isKnownWord = this.adviser.options.lexicon.words.includes(entry);
    const isColoursAlone = entry
      .split('/')
      .every((part) => part.trim() === '' || isColours(part, this.game));
    if (isColoursAlone && !isKnownWord) {
      if (shownGuess) return this.addColours({ guess: shownGuess, colours: [] }, entry);
      throw new InputError(`Give the guess before its colours, as in ${quote(`flock ${entry}`)}.`);
    }
    if (hasColours(entry, this.game)) return this.addRows(entry);
    if (!isWord(entry, this.game))
      throw new InputError(`${quote(entry)} is no guess or command; try "help".`);
    this.pending = { guess: entry, colours: [] };
  }

  /** Takes the colours of all boards, with slashes, or those of the next open board alone. */
  private addColours(
    { guess, colours }: { guess: string; colours: string[] },
    entry: string,
  ): void {
    if (entry.includes('/')) return this.addRows(`${guess}:${entry}`);
    const given = [...colours];
    given[this.nextBoard(colours)] = parseColours(entry, this.game);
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
    if (this.isOver && this.own) print(['Enter "save" to keep this game for "stats --mine".']);
  }

  private undo(): void {
    if (this.pending) this.pending = undefined;
    else if (this.steps.length > 1) this.steps.pop();
    else throw new InputError('There is nothing to undo.');
    this.current.show(this.mode);
  }
}

function factsIn(entry: string, game: Game): Fact[] | undefined {
  const [, colourName, letters] = FACT.exec(entry) ?? [];
  if (!colourName || !letters) return undefined;
  const isTheGuessGreen =
    colourName === 'green' && letters.split('/').some((part) => isColours(part, game));
  return isTheGuessGreen ? undefined : parseFacts(FACT_COLOURS[colourName]!, letters, game);
}

const USEFUL_COMMANDS: Record<Mode, string> = {
  advice: 'try WORD, undo, help, quit',
  hint: 'hint for a letter, try WORD, help, quit',
  review: 'undo, help, quit',
};

function invitation(game: Game, mode: Mode): string[] {
  const how =
    game.boards > 1
      ? 'Enter a guess, and then its colours board by board, as in "bggyb".'
      : 'Enter a guess and its colours, as in "flock bggyb".';
  return [...wrapped(how), ...wrapped(`Also: ${USEFUL_COMMANDS[mode]}.`)];
}

function helpLines(game: Game): string[] {
  const forOneBoard = [
    ['flock bggyb', 'a guess and its colours: g green, y yellow, b grey (or 210, or squares)'],
    ['green b1', 'a single letter that you know; also "yellow l3" and "grey xyz"'],
  ] as const;
  const forSeveral = [
    ['flock', 'a guess; each open board then asks for its colours: g green, y yellow, b grey'],
    ['flock bggyb/…', 'a whole row, with a slash between boards and nothing for a solved one'],
  ] as const;
  const entries: (readonly [entry: string, meaning: string])[] = [
    ...(game.boards > 1 ? forSeveral : forOneBoard),
    ['bggyb', 'the colours alone, if you played the best guess'],
    ['try cloth', 'how good your own idea is'],
    ['hint', 'a letter of the answer, and then another'],
    ['show', 'the best guesses and the likeliest words'],
    ['list', 'the words that are left'],
    ['review', 'the marks for your guesses so far'],
    ['save', 'keep a finished game; after a loss, add its answer'],
    ['undo', 'take back the last entry'],
    ['new', 'start another game'],
    ['quit', 'leave'],
  ];
  return entries.flatMap(([entry, meaning]) => wrapped(meaning, entry.padEnd(15)));
}
