import { draw } from '../../analysis/draw';
import { gamesValue } from '../../bot/node/setting-values';
import { urlVariable } from '../../bot/node/settings';
import { InputError } from '../../common/errors';
import { loadLexicon } from '../../files/wordlists';
import { WORDLE, type Game } from '../../game/games';
import { parseGrid } from '../../game/grid';
import { checkAnswers } from '../shared/answers';
import { checkHardMode } from '../shared/options';
import type { OutputOptions } from '../shared/output';

/** The setting that each flag stands for. A flag wins over its variable. */
const VARIABLES = {
  live: 'WORDLE_LIVE',
  out: 'WORDLE_OUT',
  puzzlesUrl: 'WORDLE_PUZZLES_URL',
  history: 'WORDLE_HISTORY',
  strategy: 'WORDLE_STRATEGY',
  opener: 'WORDLE_OPENER',
  hard: 'WORDLE_HARD',
  spoilers: 'WORDLE_SPOILERS',
  seed: 'WORDLE_SEED',
  browser: 'WORDLE_BROWSER',
  tz: 'TZ',
} as const;

export interface PlayOptions
  extends OutputOptions, Partial<Record<keyof typeof VARIABLES, string | boolean>> {
  readonly game?: Game[];
  readonly url?: string;
  readonly practice?: boolean;
  readonly answer?: string[];
  readonly draw?: string[];
  readonly headed?: boolean;
}

export function gamesFrom({ game }: PlayOptions): Game[] {
  const variable = process.env.WORDLE_GAMES?.trim();
  return game ?? (variable ? gamesValue(variable, 'WORDLE_GAMES') : [WORDLE]);
}

/** The variables that the flags amount to. Throws an `InputError` for flags that do not go together. */
export function variablesFrom(options: PlayOptions, games: Game[]): NodeJS.ProcessEnv {
  checkFlags(options, games);
  const variables: NodeJS.ProcessEnv = { WORDLE_GAMES: games.map(({ id }) => id).join() };
  for (const [flag, variable] of Object.entries(VARIABLES)) {
    const value = options[flag as keyof typeof VARIABLES];
    if (value !== undefined) variables[variable] = String(value);
  }
  if (options.url !== undefined) variables[urlVariable(games[0]!)] = options.url;
  if (options.practice) variables.WORDLE_LIVE = 'false';
  if (options.draw) {
    Object.assign(variables, { FIVEGREEN_SCRIPT: wordsThatPaint(options), WORDLE_HARD: 'false' });
  }
  return variables;
}

function checkFlags(options: PlayOptions, games: Game[]): void {
  const { practice, answer, url, hard } = options;
  const game = games[0]!;
  if (!practice && (answer || options.draw)) {
    throw new InputError('--answer and --draw are for the practice page; add --practice.');
  }
  if (practice && options.live) {
    throw new InputError('A practice game never counts as live; leave out --live.');
  }
  if (games.length > 1 && url !== undefined) {
    throw new InputError(
      `--url is for one game; for several, set ${games.map(urlVariable).join(' and ')}.`,
    );
  }
  if (games.length > 1 && answer)
    throw new InputError('--answer is for one game; name one with --game.');
  if (answer) checkAnswers(game, answer);
  if (options.draw && game.boards > 1) {
    throw new InputError(
      `A picture needs a single board, and ${game.name} has ${game.boards}; leave out --game.`,
    );
  }
  if (options.draw && hard)
    throw new InputError('Hard mode would refuse a picture; leave out --hard.');
  if (!games.some((each) => each.hasHardMode)) checkHardMode({ game, hard: hard === true });
}

function wordsThatPaint({ draw: colours = [], answer: [answer] = [], seed }: PlayOptions): string {
  if (!answer) throw new InputError('A picture needs an answer; add one, as in --answer could.');
  const picture = parseGrid(colours.join('\n'));
  const rows = draw(picture, { lexicon: loadLexicon(), answer, seed: seed?.toString() });
  const impossible = rows.findIndex((row) => row.word === null);
  if (impossible < 0) return rows.map((row) => row.word).join(' ');
  throw new InputError(
    `No word paints row ${impossible + 1}; the nearest that can be painted is ${rows[impossible]!.nearest?.colours}.`,
  );
}
