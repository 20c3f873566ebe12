import { COLOUR_NAMES, type Colour } from '../../game/colours';
import { usePalette } from '../parts/palette';
import { coloursIn, Swatch, Thumbnail } from '../parts/tiles';
import { STARTERS } from './starters';

export function Brushes({ brush, onChange }: { brush: Colour; onChange: (brush: Colour) => void }) {
  const inPalette = usePalette();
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
          <Swatch colour={colour} /> {inPalette(COLOUR_NAMES[colour])}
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
          <Thumbnail rows={picture} />
          {name}
        </button>
      ))}
    </div>
  );
}
