import * as v from 'valibot';
import { memoised } from '../common/memoised';
import { counted, spelledOut } from '../common/wording';
import { isWon, type Boards } from '../game/boards';
import { isDate } from '../game/calendar';
import type { Row } from '../game/colours';
import { describedGame, GAME_FIELDS, TILES } from '../game/define-game';
import { isBuiltIn, WORDLE, type Game } from '../game/games';
import { isWord } from '../game/letters';
import { answersOf, type DayDetails, type DayRecord } from './day-record';

const VERSION = 1;
/** A record is six levels deep. One that is thousands deep could not be written back. */
const MAX_LEVELS = 32;
/** A game's letters, with all of A to Z besides. */
const MAX_ALPHABET = 300;

/** A result file's contents. Wordle's has `answer` and `rows`, and names no game. */
export interface StoredDay extends DayDetails, Pick<DayRecord, 'date' | 'number' | 'outcome'> {
  readonly version: typeof VERSION;
  readonly game?: string;
  /** Of a game from a game file, so that its record can be read without that. */
  readonly description?: ReturnType<typeof descriptionOf>;
  readonly answer?: string | null;
  readonly answers?: readonly string[] | null;
  readonly attempts: readonly ({ readonly rows: readonly Row[] } | { readonly boards: Boards })[];
}

/** A record that this release cannot read. */
export class RecordError extends Error {
  override readonly name = 'RecordError';

  constructor(cause: string, fix = "mend it, or restore it from git's history") {
    super(`${cause}; ${fix}.`);
  }
}

export function toStored(day: DayRecord): StoredDay {
  const { game, date, number, outcome, attempts, ...details } = day;
  const answers = answersOf(day);
  if (game === WORDLE) {
    const answer = answers?.[0] ?? null;
    const rows = attempts.map((boards) => ({ rows: boards[0]! }));
    return { version: VERSION, date, number, outcome, answer, attempts: rows, ...details };
  }
  return {
    version: VERSION,
    game: game.id,
    ...(!isBuiltIn(game) && { description: descriptionOf(game) }),
    date,
    number,
    outcome,
    answers: answers ?? null,
    attempts: attempts.map((boards) => ({ boards })),
    ...details,
  };
}

export function descriptionOf({
  name,
  length,
  turns,
  boards,
  firstDate,
  locale,
  accents,
  sameLetters,
  alphabet,
}: Game) {
  return {
    name,
    length,
    turns,
    boards,
    ...(firstDate && { firstDate }),
    locale,
    accents,
    sameLetters,
    alphabet,
  };
}

/** The game that a JSON text has a `description` of, without its words. Undefined if it has none. */
export function storedGame(id: string, text: string): Game | undefined {
  try {
    const { alphabet = '', ...fields } = (JSON.parse(text) as StoredDay).description!;
    const known = Object.entries(fields).filter(([field]) =>
      GAME_FIELDS.some((each) => each === field),
    );
    const game = describedGame({ ...Object.fromEntries(known), id });
    return TILES.test(alphabet) && alphabet.length <= MAX_ALPHABET
      ? { ...game, alphabet }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The inverse of `toStored`. Fields that this release does not know are carried along. */
export function fromStored(game: Game, stored: StoredDay): DayRecord {
  const attempts = stored.attempts.map((each) => ('rows' in each ? [each.rows] : each.boards));
  const derived = ['version', 'answer', 'answers', ...(isBuiltIn(game) ? [] : ['description'])];
  const kept = Object.entries(stored).filter(([field]) => !derived.includes(field));
  return { ...(Object.fromEntries(kept) as StoredDay), game, attempts };
}

/** A result file's text. */
export function formatDay(day: DayRecord): string {
  return `${JSON.stringify(toStored(day), null, 2)}\n`;
}

/** Reads a result file's text, or throws a `RecordError` that says what is wrong with it. */
export function parseDay(game: Game, text: string): DayRecord {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new RecordError('it is not valid JSON');
  }
  if (!isObject(stored)) throw new RecordError('it is not a JSON object');
  if (isDeeperThan(MAX_LEVELS, stored)) {
    throw new RecordError(`it is nested more than ${MAX_LEVELS} levels deep`);
  }
  if (typeof stored.version === 'number' && stored.version > VERSION) {
    throw new RecordError(
      `it has format version ${stored.version}, from a newer fivegreen`,
      'update this one',
    );
  }
  const { issues } = v.safeParse(
    schemasOf(game)[stored.outcome === 'won' ? 'won' : 'open'],
    stored,
    {
      abortEarly: true,
    },
  );
  const field = issues?.[0].path?.[0].key as string | undefined;
  const boards = isObject(stored.description) ? stored.description.boards : undefined;
  if (field && typeof boards === 'number' && boards !== game.boards) {
    throw new RecordError(
      `it has ${counted(boards, 'board')}, and the game now has ${game.boards}`,
      'give the changed game another "id"',
    );
  }
  if (field) throw new RecordError(`its "${field}" is missing or wrong`);

  const day = fromStored(game, stored as unknown as StoredDay);
  if (day.outcome === 'won' && !day.attempts.some(isWon)) {
    const where = game.boards > 1 ? ' on every board' : '';
    throw new RecordError(
      `it claims a win but has no row of ${spelledOut(game.length)} greens${where}`,
    );
  }
  return day;
}

const INTEGER = v.pipe(v.number(), v.integer());

/** Making a schema takes longer than checking a day with it. */
const schemasOf = memoised((game: Game) => ({
  won: schemaOf(game, true),
  open: schemaOf(game, false),
}));

function schemaOf(game: Game, hasAnswer: boolean) {
  // A game file can get other words, and its earlier days still count.
  const isAWord = (text: unknown): text is string =>
    typeof text === 'string' &&
    (isBuiltIn(game) ? isWord(text, game) : TILES.test(text) && /^.{4,10}$/.test(text));
  const word = v.custom(isAWord);
  // One check for a whole row, of which a long record has hundreds of thousands.
  const isRow = (row: unknown) =>
    isObject(row) &&
    isAWord(row.guess) &&
    typeof row.colours === 'string' &&
    row.colours.length === row.guess.length &&
    /^[gyb]+$/.test(row.colours);
  const rows = v.custom((value) => Array.isArray(value) && value.every(isRow));
  const forEachBoard = (item: v.GenericSchema) => v.pipe(v.array(item), v.length(game.boards));
  const onceWon = (schema: v.GenericSchema) => (hasAnswer ? schema : v.null());
  const onBoards = v.object({ boards: forEachBoard(rows), rows: v.optional(v.never()) });
  return v.object({
    version: v.literal(VERSION),
    game: game === WORDLE ? v.optional(v.literal(game.id)) : v.literal(game.id),
    date: v.pipe(v.string(), v.check(isDate)),
    number: isBuiltIn(game) ? INTEGER : v.nullable(INTEGER),
    outcome: v.picklist(['won', 'lost', 'unfinished']),
    ...(game === WORDLE ? { answer: onceWon(word) } : { answers: onceWon(forEachBoard(word)) }),
    attempts: v.array(game.boards === 1 ? v.union([v.object({ rows }), onBoards]) : onBoards),
    strategy: v.optional(v.string()),
    hard: v.optional(v.boolean()),
    rejected: v.optional(v.array(word)),
    repository: v.optional(v.string()),
    repositoryId: v.optional(v.string()),
    runs: v.optional(v.array(v.string())),
    practice: v.optional(v.boolean()),
    review: v.optional(v.object({ bot: forEachBoard(rows) })),
  });
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (!isObject(value)) return false;
  if (levels === 0) return true;
  for (const key in value) if (isDeeperThan(levels - 1, value[key])) return true;
  return false;
}
