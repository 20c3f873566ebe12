import { useEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  icon: IconName;
  label: string;
  /** Shows the icon alone. The label becomes its name and its tooltip. */
  isCompact?: boolean;
  /** Unlike `disabled`, this lets a button keep the keyboard's focus after its last use. */
  isOff?: boolean;
  isPressed?: boolean;
  onClick: () => void;
}

export function Button({ icon, label, isCompact, isOff, isPressed, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={isCompact ? 'button compact' : 'button'}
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
      <div class="copied" role="status">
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
