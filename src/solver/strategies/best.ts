import { Planner } from '../search/planner';
import { MOST_SUGGESTIONS, type Strategy, type Suggestion } from './strategy';

export const best: Strategy = (turn) => {
  const planner = new Planner(turn);
  const { table } = planner;
  const hopefuls = planner.shortlist(table.hopefuls(table.all), 10);
  const guesses =
    turn.candidates.length <= 2 || turn.turnsLeft === 1
      ? hopefuls
      : [...new Set([...planner.shortlist(planner.probes, 20), ...hopefuls])];
  const ranked: Required<Suggestion>[] = [];
  for (const guess of guesses) {
    if (table.work > 3e8 && ranked.length > 0) break;
    const word = table.wordOf(guess);
    ranked.push({ word, expectedTurns: planner.expectedTurns(word) });
  }
  return ranked
    .sort((first, second) => first.expectedTurns - second.expectedTurns)
    .slice(0, MOST_SUGGESTIONS);
};
