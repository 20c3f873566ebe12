// The options that the library's functions take. Any other is an error.
import * as v from 'valibot';
import {
  checked,
  fields,
  list,
  onlyOptions,
  optional,
  parsedBy,
  type Fields,
} from '../common/schema';
import { WORDLE, type Game } from '../game/games';
import { parseOpener, parseWord } from '../game/parse';
import type { GameSolverOptions } from '../solver/solver';
import type { CustomStrategy } from '../solver/strategies/custom';
import { parseStrategyName } from '../solver/strategies/strategy';
import { checkLexicon, date, flag, schemasFor, seed } from './schemas';

/** Checks options that have these entries, besides `game` and `lexicon`. */
export function checkOptions<Entries extends v.ObjectEntries>(
  options: unknown,
  game: Game,
  entries: Entries,
): Fields<Entries> & Pick<GameSolverOptions, 'game' | 'lexicon'> {
  const schema = onlyOptions({ game: v.unknown(), lexicon: v.unknown(), ...entries });
  const given = checked(schema, options, 'options');
  return { ...given, game, lexicon: checkLexicon(given.lexicon, game) };
}

const { word } = schemasFor(WORDLE);
const undatedWord = parsedBy((text) => ({ word: parseWord(text) }));
const datedWord = fields({ word, date: optional(date) });
const usedWord = v.lazy((value) => (typeof value === 'string' ? undatedWord : datedWord));

const strategyName = parsedBy((text) => parseStrategyName(text, 'a function'));
const ownStrategy = v.custom<CustomStrategy>(
  (value) => typeof value === 'function',
  "a strategy's name, or a function",
);

export function solverEntries(game: Game) {
  return {
    history: optional(list(usedWord)),
    date: optional(date),
    strategy: optional(v.lazy((value) => (typeof value === 'string' ? strategyName : ownStrategy))),
    hard: flag,
    common: flag,
    opener: optional(parsedBy((text) => (text ? parseOpener(text, game) : undefined))),
    seed: optional(seed),
  } satisfies Partial<Record<keyof GameSolverOptions, v.GenericSchema>>;
}
