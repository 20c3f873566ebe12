import type { Colour } from '../../game/colours';
import { COLOUR_NAMES } from '../../game/colours';
import { coloursIn, Swatch } from '../parts/tiles';
import { STARTERS } from './starters';

export function Brushes({ brush, onChange }: { brush: Colour; onChange: (brush: Colour) => void }) {
  return (
    <div class="actions brushes" role="radiogroup" aria-label="Brush">
      {coloursIn('gyb').map((colour) => (
        <label class="button">
          <input
            type="radio"
            name="brush"
            checked={colour === brush}
            onChange={() => onChange(colour)}
          />
          <Swatch colour={colour} /> {COLOUR_NAMES[colour]}
        </label>
      ))}
    </div>
  );
}

export function Starters({ onChoose }: { onChoose: (picture: readonly string[]) => void }) {
  return (
    <div class="starters">
      {Object.entries(STARTERS).map(([name, picture]) => (
        <button type="button" onClick={() => onChoose(picture)}>
          <span class="thumbnail">
            {coloursIn(picture.join('')).map((colour) => (
              <Swatch colour={colour} />
            ))}
          </span>
          {name}
        </button>
      ))}
    </div>
  );
}
