// From a search's misses and losses to the figures that a player sees.
import type { Outlook } from '../strategies/strategy';
import type { AnswerSpace, Outcome } from './answer-space';
import type { BoardsTurn } from './boards-turn';

/** In `expectedTurns`, a lost game counts as this many guesses more than were played. */
export const LOSS_TURNS = 10;
/** The most that is claimed for a win that has not been proved for every word that fits. */
const ALMOST_SURE = 0.9995;
/** A game that cannot be won is played as if it had this many turns to spare. */
const AMPLE_TURNS = 5;

/** How many misses the search may allow itself. Every open board needs a turn of its own. */
export function spareTurnsOf({ turnsLeft, openBoards }: BoardsTurn): number {
  return turnsLeft < openBoards.length ? AMPLE_TURNS : turnsLeft - openBoards.length;
}

export function outlookFrom(
  { misses, lossChance }: Outcome,
  { turn, space, isExact }: { turn: BoardsTurn; space: AnswerSpace; isExact: boolean },
): Outlook {
  const { turnsLeft, openBoards } = turn;
  let winChance = turnsLeft < openBoards.length ? 0 : Math.max(0, 1 - lossChance);
  const wordsThatFit = openBoards.reduce((sum, { candidates }) => sum + candidates.length, 0);
  if (!isExact || space.size < wordsThatFit) {
    // With no turn to spare, any word that the space leaves out loses the game.
    if (turnsLeft === openBoards.length) for (const { weight } of space.sets) winChance *= weight;
    winChance = Math.min(winChance, ALMOST_SURE);
  }
  const turnsToPlay = Math.min(turnsLeft, openBoards.length + misses);
  return { expectedTurns: turnsToPlay + LOSS_TURNS * (1 - winChance), turnsToPlay, winChance };
}
