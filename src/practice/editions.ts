import { htmlText } from '../common/wording';
import { isBuiltIn, parseGame, WORDLE, type Game } from '../game/games';
import {
  COMMON_OBSTACLES,
  MERRIAM_WEBSTER_OBSTACLES,
  WORDLE_OBSTACLES,
  type Obstacle,
} from './obstacles';

const ONE_BOARD_SKINS = [
  'shadow', // Nested shadow roots and slots.
  'table', // Adds rows as you type.
  'cards', // Two-faced cards, and no rows.
  'fields', // Text fields for tiles.
  'keypad', // Takes only on-screen keys.
  'form', // Takes the word in a text field.
  'outlines', // That field is invisible, and only the borders have colour.
  'draft', // No rows until a word is sent.
] as const;
const ANY_BOARDS_SKINS = [
  'panels', // Nested tables.
  'joined', // No gap between boards.
  'faint', // Grey tiles look like empty ones.
  'doubled', // A hidden copy of each board.
  'tall', // Runs below the fold.
  'gradient', // A gradient in place of a background colour, and a badge beside the letter.
  'pictures', // A picture in place of a background colour.
  'strips', // Uneven rows.
  'sheet', // Scrolls behind keys that look like tiles.
] as const;

/** `live` is the markup of the game's own page. The others share no name with any live page. */
export const SKINS = ['live', ...ONE_BOARD_SKINS, ...ANY_BOARDS_SKINS] as const;

export type Skin = (typeof SKINS)[number];

export const THEMES = ['light', 'dark', 'pale', 'contrast'] as const;

/** Palettes that the bot has to learn from the game. The live pages have none of them. */
export const ODD_THEMES = ['purple', 'inverted'] as const;

/** The skins that can show this game. */
export function skinsOf(game: Game): readonly Skin[] {
  return game.boards === 1 ? SKINS : ['live', ...ANY_BOARDS_SKINS];
}

/** How the practice page presents one game. */
export interface Edition {
  /** As HTML. */
  readonly title: string;
  /** Where it is on the server, with the ending that the live page's address has. */
  readonly address: string;
  /** The markup of its `live` skin. */
  readonly markup: 'wordle' | 'quordle' | 'octordle' | 'panels' | 'grids';
  /** The obstacles that come with that markup. */
  readonly obstacles: readonly Obstacle[];
  /** The keys in `localStorage` that say which puzzle is saved, and how far it has got. */
  readonly storage: { readonly puzzle: string; readonly progress: string };
}

const EDITIONS: Record<string, Partial<Edition>> = {
  wordle: {
    title: 'Fivefold',
    address: '/',
    markup: 'wordle',
    obstacles: WORDLE_OBSTACLES,
    storage: { puzzle: 'games-puzzle-wordleV2', progress: 'games-state-wordleV2/ANON' },
  },
  quordle: {
    address: '/quordle/#/',
    markup: 'quordle',
    obstacles: [...MERRIAM_WEBSTER_OBSTACLES, 'forcedMenu'],
    storage: { puzzle: 'last_daily', progress: 'daily_guesses' },
  },
  octordle: {
    address: '/octordle/daily',
    markup: 'octordle',
    obstacles: MERRIAM_WEBSTER_OBSTACLES,
  },
};

/** A game with no entry above, such as Dordle, gets a plain page with its number of boards. */
export function editionOf({ id, name, boards, alphabet }: Game): Edition {
  return {
    title: alphabet ? htmlText(name) : `Fivefold ×${boards}`,
    address: `/${id}/`,
    markup: alphabet ? 'grids' : 'panels',
    obstacles: [],
    storage: { puzzle: `${id}-puzzle`, progress: `${id}-progress` },
    ...(isBuiltIn({ id }) && EDITIONS[id]),
  };
}

/** The obstacles that this game can have in this skin. */
export function obstaclesOf(game: Game, skin: Skin = 'live'): Obstacle[] {
  return [...(skin === 'live' ? editionOf(game).obstacles : []), ...COMMON_OBSTACLES];
}

export function gameOf({ game = WORDLE }: { readonly game?: string | Game }): Game {
  return typeof game === 'string' ? parseGame(game) : game;
}
