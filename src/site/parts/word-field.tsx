import type { Game } from '../../game/games';
import { isLetter, normalised } from '../../game/letters';
import { useGame, withOneCapitalEach } from './game';
import { positionsOf } from './tiles';

/** The attributes that keep a browser or a phone from improving on what is typed. */
export const PLAIN_LETTERS = {
  type: 'text',
  autocomplete: 'off',
  autocapitalize: 'none',
  autoCorrect: 'off',
  spellcheck: false,
} as const;

/** The game's letters in what has been typed, without all else. */
export function lettersIn(text: string, game: Game): string {
  return [...normalised(text, game)].filter((letter) => isLetter(letter, game)).join('');
}

interface WordFieldProps {
  label: string;
  letters: string;
  /** Shown faintly where there is no letter yet. */
  placeholder?: string | undefined;
  /** The tiles' colours, where the word has some already. */
  colours?: string | undefined;
  onChange: (letters: string) => void;
}

/** A real text field, so that phones' keyboards and pasting work, dressed as tiles. */
export function WordField(props: WordFieldProps) {
  const { label, letters, placeholder, colours, onChange } = props;
  const game = useGame();

  function take(field: HTMLInputElement): void {
    const typed = lettersIn(field.value, game).slice(0, game.length);
    // Writing the value back ends the word that a phone's keyboard is composing, so only if need be.
    if (field.value !== typed) field.value = typed;
    onChange(typed);
  }

  return (
    <span class="word-field">
      <input
        {...PLAIN_LETTERS}
        aria-label={label}
        value={letters}
        // An accent is a character of its own until its letter has been typed.
        onInput={(event) =>
          (event.isComposing && /[\p{Sk}\p{Lm}'"~]$/u.test(event.currentTarget.value)) ||
          take(event.currentTarget)
        }
        // The caret cannot be seen, so a tap selects a whole word and otherwise goes to the end.
        onClick={({ currentTarget }) =>
          currentTarget.setSelectionRange(letters.length % game.length, letters.length)
        }
      />
      <span class="tiles" lang={game.locale} aria-hidden="true">
        {positionsOf(game).map((position) => (
          <span
            class={position === letters.length ? 'tile next' : 'tile'}
            data-colour={colours?.[position]}
            data-placeholder={placeholder?.[position]}
          >
            {withOneCapitalEach(letters[position])}
          </span>
        ))}
      </span>
    </span>
  );
}
