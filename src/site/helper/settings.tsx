import { STRATEGY_NAMES, type StrategyName } from '../../solver/strategies/names';
import type { Game } from './link';

export function Settings({
  game,
  onChange,
}: {
  game: Game;
  onChange: (changes: Partial<Game>) => void;
}) {
  return (
    <div class="settings">
      <label>
        <input
          type="checkbox"
          checked={game.hard}
          onChange={(event) => onChange({ hard: event.currentTarget.checked })}
        />
        Hard mode
      </label>
      <label>
        Strategy
        <select
          value={game.strategy}
          onChange={(event) => onChange({ strategy: event.currentTarget.value as StrategyName })}
        >
          {STRATEGY_NAMES.map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
    </div>
  );
}
