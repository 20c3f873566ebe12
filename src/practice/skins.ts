import type { Game } from '../game/games';

const ONE_BOARD_SKINS = ['shadow', 'table', 'cards', 'fields', 'keypad'] as const;
const ANY_BOARDS_SKINS = [
  'panels',
  'joined',
  'faint',
  'doubled',
  'tall',
  'gradient',
  'pictures',
  'strips',
] as const;

/** `live` is the markup of the game's own page. The others share no name with any live page. */
export const SKINS = ['live', ...ONE_BOARD_SKINS, ...ANY_BOARDS_SKINS] as const;

export type Skin = (typeof SKINS)[number];

export const THEMES = ['light', 'dark', 'pale', 'contrast'] as const;

/** The skins that can show this game. */
export function skinsOf(game: Game): readonly Skin[] {
  return game.boards === 1 ? SKINS : ['live', ...ANY_BOARDS_SKINS];
}
