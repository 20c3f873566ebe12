import { STRATEGY_NAMES, type StrategyName } from '../../solver/strategies/strategy';
import { useGame } from '../parts/game';
import { Swatch } from '../parts/tiles';
import type { Setup } from './link';
import type { Choices } from './timeline';

export interface SettingsProps {
  setup: Setup;
  onChange: (changes: Partial<Choices>) => void;
}

type SwitchName = 'hard' | 'common' | 'forgetHistory';

export function Switch(props: SettingsProps & { name: SwitchName; label: string }) {
  const { setup, onChange, name, label } = props;
  return (
    <label class="setting">
      <input
        type="checkbox"
        checked={setup[name]}
        onChange={(event) => onChange({ [name]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
}

export function Settings(props: SettingsProps) {
  const { setup, onChange } = props;
  return (
    <div class="settings">
      {!setup.game.alphabet && <Switch {...props} name="common" label="Everyday words only" />}
      {setup.game.hasHardMode && <Switch {...props} name="hard" label="Hard mode" />}
      <label class="setting">
        Strategy
        <select
          value={setup.strategy}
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

export function Legend({ hasFilledIn }: { hasFilledIn: boolean }) {
  const game = useGame();
  return (
    <div class="legend">
      <p>
        <span>
          <Swatch colour="b" /> not in it
        </span>
        <span>
          <Swatch colour="y" /> elsewhere
        </span>
        <span>
          <Swatch colour="g" /> right here
        </span>
      </p>
      {hasFilledIn && (
        <p>A dashed tile is filled in from the rows above. Tap it if your game differs.</p>
      )}
      <p class="keys">
        <kbd>1</kbd>–<kbd>{game.length % 10}</kbd> colour a row, and <kbd>↑</kbd> <kbd>↓</kbd>{' '}
        choose {game.boards > 1 ? 'a board' : 'another'}
      </p>
    </div>
  );
}
