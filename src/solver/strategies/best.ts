// `best` and `bold` play the guess with the fewest guesses to come on average, among those that are
// shown to keep their guarantee.
import { Planner } from '../search/planner';
import { isNothingKnown, type Turn } from '../turn';
import { guaranteesAt, openersAt } from './guarantees';
import { PROOF_BUDGET, ranking, type Contenders } from './ranking';
import type { Forecaster, RankedGuess, Strategy } from './strategy';

/** How many of the shortlist's probes are tested against the guarantee. */
const MAX_PROBES_TESTED = 400;
/**
 * The previous guess may rely on a proof for this turn. This exceeds the other budgets together, so
 * that proof can be found again.
 */
export const LAST_RESORT_BUDGET = 600e6;

export const best: Strategy = (turn, wanted) => plan(turn, wanted, { isBold: false });
export const bold: Strategy = (turn, wanted) => plan(turn, wanted, { isBold: true });

function plan(turn: Turn, wanted: number, style: { isBold: boolean }): RankedGuess[] {
  const guarantees = guaranteesAt(turn, style);
  const planner = new Planner(turn, guarantees[0]?.covers);
  const rank = (contenders: Contenders, coversEveryWord = false) =>
    ranking(contenders, { planner, turn, wanted }).map((word) => ({
      word,
      ...planner.forecast(word),
      ...(coversEveryWord && { winChance: 1 }),
    }));

  const openers = isNothingKnown(turn) ? openersAt(turn, style) : [];
  if (openers.length > 0) return rank({ proven: openers }, !style.isBold && !turn.common);

  const { likeliest, probes } = planner.shortlist(MAX_PROBES_TESTED);
  for (const guarantee of guarantees) {
    const proofs = planner.proofsFor(guarantee.covers);
    const safe = rank(
      { proven: guarantee.bookGuesses, probes, likeliest, proofs },
      guarantee.coversEveryWord,
    );
    if (safe.length > 0) return safe;
    proofs.allow(guarantee.isInBook ? Infinity : LAST_RESORT_BUDGET);
    const word = proofs.safeGuess();
    if (word && turn.guesses.includes(word))
      return rank({ proven: [word] }, guarantee.coversEveryWord);
  }
  return rank({ probes, likeliest });
}

/** Forecasts any guess, as `best` or `bold` would for a guess of its own. */
export function forecaster(turn: Turn, style: { isBold: boolean }): Forecaster {
  const whole = guaranteesAt(turn, style).find(({ coversEveryWord }) => coversEveryWord);
  const planner = new Planner(turn, whole?.covers);
  const proofs = whole && planner.proofsFor(whole.covers);
  const openers = isNothingKnown(turn) && !turn.common ? openersAt(turn, { isBold: false }) : [];

  function winsEveryWord(guess: string): boolean {
    if (openers.includes(guess) || whole?.bookGuesses.includes(guess)) return true;
    proofs?.allow(PROOF_BUDGET);
    return proofs?.isSafe(guess) ?? false;
  }

  return (guess) => {
    const forecast = planner.forecast(guess);
    return forecast.winChance < 1 && winsEveryWord(guess)
      ? { ...forecast, winChance: 1 }
      : forecast;
  };
}
