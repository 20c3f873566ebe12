import type { Colour } from '../../game/colours';
import type { Game } from '../../game/games';

export type TileState = Colour | 'uncoloured';

/** What a message can hold against a guess. */
export type Complaint = 'unknown word' | 'hard mode' | 'too short';

/** All that the bot knows of one site's markup. Every string is a CSS selector. */
export interface Site {
  readonly game: Game;
  readonly board: string;
  /** Within a board. */
  readonly row: string;
  /** Within a row. */
  readonly tile: string;
  /** The part of a tile that holds its letter, if the tile itself does not. */
  readonly letter?: string;
  /** Nothing for a state that is not known, which means that the markup has changed. */
  readonly stateOf: (tile: HTMLElement) => TileState | undefined;
  /** A tile whose animation makes the page drop keys. */
  readonly turningTile?: string;
  readonly shakingRow?: string;
  readonly messages?: {
    readonly message: string;
    readonly complaints: Readonly<Record<Complaint, RegExp>>;
  };

  /** The controls that lead to the boards. Where several can be pressed, the earliest wins. */
  readonly waysOn: readonly string[];
  /** A control on a page that comes before the game. It is pressed only while there is no board. */
  readonly entrance?: string;
  /** A control on the screen that shows the puzzle's number. */
  readonly welcomeButton?: string;
  readonly puzzleError?: string;
  readonly hardMode?: { readonly settingsButton: string; readonly toggle: string };
  /** Whether the page may go to another site for a long time, and come back by itself. */
  readonly makesDetours?: boolean;
}
