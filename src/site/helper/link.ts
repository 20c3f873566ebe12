import { InputError } from '../../common/errors';
import { quote } from '../../common/wording';
import { emptyBoards, guessesOf, type Boards } from '../../game/boards';
import { COLOUR_NAMES, type Colour, type Fact } from '../../game/colours';
import { GAMES, parseGame, WORDLE, type Game } from '../../game/games';
import { formatBoards, parseBoards, parseFacts, parseRow, splitRows } from '../../game/parse';
import {
  DEFAULT_STRATEGY,
  parseStrategyName,
  type StrategyName,
} from '../../solver/strategies/strategy';
import { queryOf, QueryReader } from '../parts/query';

const COLOURS: readonly Colour[] = ['g', 'y', 'b'];

/** What a link holds. */
export interface Setup {
  readonly game: Game;
  readonly boards: Boards;
  /** Single letters, known without a whole row. */
  readonly facts: readonly Fact[];
  readonly hard: boolean;
  readonly strategy: StrategyName;
  /** Whether only everyday words are suggested. */
  readonly common: boolean;
  /** Whether hints take the place of words. */
  readonly hint: boolean;
  /** Whether the review grades as for a player who remembers no past answer. */
  readonly forgetHistory: boolean;
}

export function linkTo(setup: Setup): string {
  const { game, boards, facts, hard, strategy, common, hint, forgetHistory } = setup;
  return queryOf({
    // The settings come first, so that a link that is cut short cannot show words to somebody who wants hints.
    hint: hint && 'true',
    game: game !== WORDLE && game.id,
    hard: hard && 'true',
    strategy: strategy !== DEFAULT_STRATEGY && strategy,
    common: !common && 'false',
    'forget-history': forgetHistory && 'true',
    ...Object.fromEntries(COLOURS.map((each) => [COLOUR_NAMES[each], formatFacts(each, facts)])),
    rows: formatBoards(boards).join(','),
  });
}

export function readLink(
  query: string,
  games = GAMES,
): { setup: Setup; problem: string | undefined } {
  const link = new QueryReader(query);
  const readSwitch = (name: string) => link.read(name, parseSwitch);
  const game = link.read('game', (id) => parseGame(id, games)) ?? WORDLE;
  const setup = {
    game,
    boards: readBoards(link, game),
    facts: game.boards === 1 ? readFacts(link, game) : [],
    hard: game.hasHardMode && (readSwitch('hard') ?? false),
    strategy: link.read('strategy', parseStrategyName) ?? DEFAULT_STRATEGY,
    common: readSwitch('common') ?? true,
    hint: readSwitch('hint') ?? /[?&]hint\b/.test(query),
    forgetHistory: readSwitch('forget-history') ?? false,
  };
  return { setup, problem: link.problem };
}

/** Each row is read by itself, so that a damaged one costs no other. */
function readBoards(link: QueryReader, game: Game): Boards {
  const rows = link.read('rows', splitRows) ?? [];
  return rows.reduce(
    (boards, row) => link.attempt(row, (text) => withRow(game, boards, text)) ?? boards,
    emptyBoards(game),
  );
}

function withRow(game: Game, boards: Boards, text: string): Boards {
  if (guessesOf(boards).length === game.turns) {
    throw new InputError(`${game.name} has at most ${game.turns} rows.`);
  }
  // A lone board keeps its rows after a win: see `rowsOf`.
  return game.boards === 1
    ? [[...boards[0]!, parseRow(text, game)]]
    : parseBoards(game, text, boards);
}

function readFacts(link: QueryReader, game: Game): Fact[] {
  return COLOURS.flatMap(
    (colour) => link.read(COLOUR_NAMES[colour], (text) => parseFacts(colour, text, game)) ?? [],
  );
}

function formatFacts(colour: Colour, facts: readonly Fact[]): string {
  return facts
    .filter((fact) => fact.colour === colour)
    .map((fact) => (fact.colour === 'b' ? fact.letter : fact.letter + (fact.position + 1)))
    .join(colour === 'b' ? '' : ',');
}

function parseSwitch(text: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  throw new InputError(`${quote(text)} is not one of: true, false.`);
}
