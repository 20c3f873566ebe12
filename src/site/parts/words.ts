import lists from 'virtual:bank';
import { isBuiltIn, type Game } from '../../game/games';
import { unpackWords } from './packed-words';

const classic = unpackWords(lists.classic);
const bank = { words: [...classic, ...unpackWords(lists.others)], answers: classic };

/** A game's words and its likely answers. Both are empty if the site was not built with its file. */
export function wordsOf(game: Game): { words: readonly string[]; answers: readonly string[] } {
  if (isBuiltIn(game)) return bank;
  const { words = [], answers = words } = lists.own[game.id] ?? {};
  return { words, answers };
}
