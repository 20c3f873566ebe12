import { type Row } from '../../game/colours';
import { WORDLE } from '../../game/games';
import { InputError } from '../../common/errors';
import { formatRow, parseRows } from '../../game/parse';
import { quote } from '../../common/quote';
import { DEFAULT_STRATEGY, STRATEGY_NAMES, type StrategyName } from '../../solver/strategies/names';
import { queryOf, QueryReader } from '../parts/query';

/** The helper's whole state. */
export interface Game {
  readonly rows: readonly Row[];
  readonly hard: boolean;
  readonly strategy: StrategyName;
}

export function linkTo({ rows, hard, strategy }: Game): string {
  return queryOf({
    rows: rows.map(formatRow).join(','),
    hard: hard && 'true',
    strategy: strategy !== DEFAULT_STRATEGY && strategy,
  });
}

export function readLink(query: string): { game: Game; problem: string | undefined } {
  const link = new QueryReader(query);
  const game = {
    rows: link.read('rows', parseBoard) ?? [],
    hard: link.read('hard', (text) => oneOf(['true', 'false'], text)) === 'true',
    strategy: link.read('strategy', (text) => oneOf(STRATEGY_NAMES, text)) ?? DEFAULT_STRATEGY,
  };
  return { game, problem: link.problem };
}

function parseBoard(text: string): Row[] {
  const rows = parseRows(text);
  if (rows.length <= WORDLE.turns) return rows;
  throw new InputError(`It has ${rows.length} rows, and a game has at most ${WORDLE.turns}.`);
}

function oneOf<Name extends string>(names: readonly Name[], text: string): Name {
  const name = names.find((each) => each === text.toLowerCase());
  if (name) return name;
  throw new InputError(`${quote(text)} is not one of: ${names.join(', ')}.`);
}
