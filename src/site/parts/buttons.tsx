import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../game/games';
import { classes } from './classes';

interface ButtonProps {
  icon: IconName;
  label: string;
  /** Shows the icon alone. The label becomes its name and its tooltip. */
  isCompact?: boolean;
  /** Unlike `disabled`, this lets a button keep the keyboard's focus after its last use. */
  isOff?: boolean;
  isPressed?: boolean;
  /** Whether a double tap counts twice. */
  isRepeatable?: boolean;
  onClick: () => void;
}

export function Button(props: ButtonProps) {
  const { icon, label, isCompact, isOff, isPressed, isRepeatable, onClick } = props;
  return (
    <button
      type="button"
      class={classes('button', isCompact && 'compact', isRepeatable && 'repeatable')}
      aria-label={isCompact ? label : undefined}
      title={isCompact ? label : undefined}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={() => isOff || onClick()}
    >
      <Icon name={icon} />
      {!isCompact && label}
    </button>
  );
}

/** Copies a text, or shows it for copying by hand where the browser allows no clipboard. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  useEffect(() => setOutcome(undefined), [text]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <>
      <Button icon={outcome === 'copied' ? 'done' : 'copy'} label={label} onClick={copy} />
      <div class={outcome === 'refused' ? 'note uncopied' : 'unseen'} role="status">
        {outcome === 'copied' && 'Copied.'}
        {outcome === 'refused' && (
          <>
            The browser would not copy it. Select it here: <pre>{text}</pre>
          </>
        )}
      </div>
    </>
  );
}

const PATHS = {
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3',
  edit: 'm4 20 1-5L16 4l4 4L9 19zm9-13 4 4',
  remove: 'm6 6 12 12M18 6 6 18',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  done: 'm5 13 4 4L19 7',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  palette: 'M9 6a6 6 0 1 0 0 12A6 6 0 0 0 9 6zm6 0a6 6 0 1 0 0 12 6 6 0 0 0 0-12z',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
};

type IconName = keyof typeof PATHS;

function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface GamePickerProps {
  games: readonly Game[];
  chosen: Game;
  onChoose: (game: Game) => void;
}

export function GamePicker({ games, chosen, onChoose }: GamePickerProps) {
  return (
    <div class="game-picker" role="group" aria-label="Game">
      {games.map((game) => (
        <button
          type="button"
          aria-pressed={game === chosen}
          onClick={() => game === chosen || onChoose(game)}
        >
          {game.name}
        </button>
      ))}
    </div>
  );
}
