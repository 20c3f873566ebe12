import { WORD_LENGTH } from '../../game/colours';
import { POSITIONS } from './tiles';

/** The attributes that keep a browser or a phone from improving on what is typed. */
export const PLAIN_LETTERS = {
  type: 'text',
  autocomplete: 'off',
  autocapitalize: 'none',
  autoCorrect: 'off',
  spellcheck: false,
} as const;

interface WordFieldProps {
  label: string;
  letters: string;
  /** Shown faintly where there is no letter yet. */
  placeholder?: string | undefined;
  /** The tiles' colours, where the word has some already. */
  colours?: string | undefined;
  onChange: (letters: string) => void;
}

/** A real text field, so that phones' keyboards and pasting work, dressed as five tiles. */
export function WordField(props: WordFieldProps) {
  const { label, letters, placeholder, colours, onChange } = props;

  function take(field: HTMLInputElement): void {
    const typed = field.value
      .toLowerCase()
      .replace(/[^a-z]/g, '')
      .slice(0, WORD_LENGTH);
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
        onInput={(event) => take(event.currentTarget)}
        // The caret cannot be seen, so a tap selects a whole word and otherwise goes to the end.
        onClick={({ currentTarget }) =>
          currentTarget.setSelectionRange(letters.length % WORD_LENGTH, letters.length)
        }
      />
      <span class="tiles" aria-hidden="true">
        {POSITIONS.map((position) => (
          <span
            class={position === letters.length ? 'tile next' : 'tile'}
            data-colour={colours?.[position]}
            data-placeholder={placeholder?.[position]}
          >
            {letters[position]}
          </span>
        ))}
      </span>
    </span>
  );
}
