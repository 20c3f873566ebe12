import { COLOUR_NAMES, type Colour } from '../../game/colours';
import { WORDLE, type Game, type Writing } from '../../game/games';
import { capitals } from '../../game/letters';
import { useGame, withOneCapitalEach } from './game';
import { usePalette } from './palette';

export function positionsOf({ length }: Writing): number[] {
  return Array.from({ length }, (_, position) => position);
}

export function coloursIn(colours: string): Colour[] {
  return [...colours] as Colour[];
}

/** What a screen reader says for a tile: `F, green`, or the colour alone when it has no letter. */
export function tileLabel(game: Game, colour: Colour, letter?: string): string {
  return letter ? `${capitals(letter, game)}, ${COLOUR_NAMES[colour]}` : COLOUR_NAMES[colour];
}

/** A row to look at. Without a guess it shows the colours alone. */
export function Tiles({ guess, colours }: { guess?: string | undefined; colours: string }) {
  const inPalette = usePalette();
  const game = useGame();
  return (
    <span class="tiles" lang={game.locale}>
      {coloursIn(colours).map((colour, position) => (
        <span
          class="tile"
          data-colour={colour}
          role="img"
          aria-label={inPalette(tileLabel(game, colour, guess?.[position]))}
        >
          {withOneCapitalEach(guess?.[position])}
        </span>
      ))}
    </span>
  );
}

/** A tile in miniature, as an ornament. */
export function Swatch({ colour }: { colour: Colour }) {
  return <span class="swatch" data-colour={colour} />;
}

/** Rows of colours in miniature, as an ornament. */
export function Thumbnail({ rows }: { rows: readonly string[] }) {
  return (
    <span class="thumbnail">
      {coloursIn(rows.join('')).map((colour) => (
        <Swatch colour={colour} />
      ))}
    </span>
  );
}

/** Five greens: the site's mark, and its sign of work. */
export function Leaves() {
  return (
    <span class="leaves">
      {positionsOf(WORDLE).map((position) => (
        <span class="swatch" data-colour="g" style={{ '--position': position }} />
      ))}
    </span>
  );
}
