import type { Game } from '../game/games';
import type { View } from './board-reader';
import { LooksReader, type Typing } from './looks/looks-reader';
import { MarkupReader } from './markup-reader';
import { siteOf } from './sites';

/** A game's boards, by its site's markup or else by their looks. */
export function viewOf(
  documents: readonly Document[],
  game: Game,
  typing: Typing,
): View | undefined {
  const site = siteOf(game);
  for (const reader of [...(site ? [new MarkupReader(site)] : []), new LooksReader(game, typing)]) {
    for (const document of documents) {
      const view = reader.read(document);
      if (view) return view;
    }
  }
  return undefined;
}
