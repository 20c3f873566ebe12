import { useState } from 'preact/hooks';
import { COLOUR_NAMES, type Colour, type Fact } from '../../game/colours';
import { ORDINALS } from '../../game/hard-mode';
import { useGame } from '../parts/game';
import { usePalette } from '../parts/palette';
import { positionsOf, Swatch } from '../parts/tiles';
import { lettersIn, PLAIN_LETTERS } from '../parts/word-field';

interface KnownLettersProps {
  facts: readonly Fact[];
  onChange: (facts: readonly Fact[]) => void;
}

/** Single letters, for a player who knows some without having whole rows. */
export function KnownLetters({ facts, onChange }: KnownLettersProps) {
  const inPalette = usePalette();
  const game = useGame();
  const [startsOpen] = useState(facts.length > 0);

  /** The field for one colour's letters at one position. Grey letters have no position. */
  function fieldFor(colour: Colour, position?: number) {
    const isHere = (fact: Fact) =>
      fact.colour === colour && (fact.colour === 'b' || fact.position === position);
    const letters = facts.filter(isHere).map((fact) => fact.letter);

    function take(field: HTMLInputElement): void {
      const typed = [...new Set(lettersIn(field.value, game))];
      const kept = colour === 'g' ? typed.slice(-1) : typed;
      if (field.value !== kept.join('')) field.value = kept.join('');
      const entered = kept.map((letter) =>
        colour === 'b' ? { colour, letter } : { colour, letter, position: position! },
      );
      onChange([...facts.filter((fact) => !isHere(fact)), ...entered]);
    }

    const place = position === undefined ? 'letters' : `as the ${ORDINALS[position]} letter`;
    return (
      <input
        {...PLAIN_LETTERS}
        lang={game.locale}
        aria-label={inPalette(`${COLOUR_NAMES[colour]} ${place}`)}
        data-colour={letters.length > 0 ? colour : undefined}
        value={letters.join('')}
        onInput={(event) => take(event.currentTarget)}
      />
    );
  }

  return (
    <details class="known-letters" open={startsOpen}>
      <summary>Letters you know{facts.length > 0 && ` (${facts.length})`}</summary>
      <div>
        <small>
          <Swatch colour="g" /> In this place
        </small>
        {positionsOf(game).map((position) => fieldFor('g', position))}
        <small>
          <Swatch colour="y" /> In the word, but not in this place
        </small>
        {positionsOf(game).map((position) => fieldFor('y', position))}
        <small>
          <Swatch colour="b" /> Not in the word
        </small>
        {fieldFor('b')}
      </div>
    </details>
  );
}
