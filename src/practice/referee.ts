import { loadLexicon } from '../files/wordlists';
import { isWin, rowOf } from '../game/colours';
import { WORDLE } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { seededRandom } from '../common/random';
import type { Scenario, Verdict } from './scenario';

export interface Move {
  readonly date: string;
  /** Every guess on the board, the new one last. */
  readonly guesses: readonly string[];
  readonly hard: boolean;
}

export function answerOn(date: string, scenario: Scenario): string {
  const classic = [...loadLexicon().classic];
  const ofTheDay = classic[Math.floor(seededRandom(date)() * classic.length)]!;
  return scenario.answers?.[date] ?? scenario.answer ?? ofTheDay;
}

/** Colours the guesses. The answer leaves the server only when the game is over. */
export function judge({ date, guesses, hard }: Move, scenario: Scenario): Verdict {
  const answer = answerOn(date, scenario);
  const guess = guesses.at(-1) ?? '';
  const isKnown = guess === answer || loadLexicon().words.includes(guess);
  if (!isKnown || scenario.unknownWords?.includes(guess)) return { complaint: 'Not in word list' };

  const rows = guesses.map((word) => rowOf(word, answer));
  const complaint = hard && hardModeRule(rows.slice(0, -1))(guess);
  if (complaint) return { complaint };

  const colours = rows.map((row) => row.colours);
  return isWin(rows.at(-1)) || rows.length >= WORDLE.turns ? { colours, answer } : { colours };
}
