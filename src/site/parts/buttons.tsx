import { useEffect, useState } from 'preact/hooks';
import { classes } from './classes';
import { Icon, type IconName } from './icon';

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
      <div class={outcome === 'refused' ? 'uncopied' : 'unseen'} role="status">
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
