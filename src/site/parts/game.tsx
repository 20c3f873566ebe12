import { createContext, type ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import ownGames from 'virtual:own-games';
import { GAMES, WORDLE, type Game } from '../../game/games';
import { isRightToLeft } from '../../game/letters';

/** The built-in games, and any that the site was built with. */
export const SITE_GAMES = [...GAMES, ...ownGames];

const CurrentGame = createContext(WORDLE);

export function useGame(): Game {
  return useContext(CurrentGame);
}

/** Gives all tiles within it a game's length, letters and direction. */
export function InGame({ game, children }: { game: Game; children: ComponentChildren }) {
  const style = { '--length': game.length, '--direction': isRightToLeft(game) ? 'rtl' : 'ltr' };
  return (
    <CurrentGame.Provider value={game}>
      <div class="in-game" style={style}>
        {children}
      </div>
    </CurrentGame.Provider>
  );
}

/** For text that the styles put in capitals, where ß would become two letters. */
export function withOneCapitalEach(text: string | null | undefined): string | undefined {
  return text?.replaceAll('ß', 'ẞ');
}

/** A word of the game. Its language decides its capitals. */
export function Word({ children }: { children: string | null | undefined }) {
  return (
    <b class="word" lang={useGame().locale}>
      {withOneCapitalEach(children)}
    </b>
  );
}
