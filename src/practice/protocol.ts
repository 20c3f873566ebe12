import type { Boards } from '../game/boards';
import type { PageScenario } from './scenario';

/** All that one load of the page is told. */
export interface PageConfig extends PageScenario {
  /** Differs for each scenario staged, so that a game saved under other answers is not resumed. */
  readonly stagingId: string;
  /** Another origin that leads back to the same server. */
  readonly thirdParty: string;
  readonly hasEndlessAdvertisement: boolean;
}

/** What the page gets in place of the live page's puzzle file. */
export interface Puzzle {
  readonly date: string;
  readonly longDate: string;
  readonly number: number | null;
}

/** How far a player has got with a puzzle. The browser saves it, and the server keeps nothing. */
export interface Progress {
  readonly guesses: readonly string[];
  readonly hard: boolean;
  /** How often the player has asked for a new game. Each has other answers. */
  readonly restarts: number;
}

/** The page's question. Without a `guess`, it only asks for the colours of a saved game. */
export interface Submission extends Progress {
  readonly stagingId: string;
  readonly date: string;
  readonly guess?: string | undefined;
}

/** The server's reply. It has the answers only when the game is over. */
export interface Verdict {
  readonly boards: Boards;
  readonly complaint?: string;
  readonly answers?: readonly string[];
}
