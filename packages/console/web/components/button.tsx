import { type IconNode, LoaderCircle } from 'lucide';
import type { ComponentChildren } from 'preact';
import { Icon } from './icon.js';

interface Props {
  children?: ComponentChildren;
  icon?: IconNode;
  /** For a button that shows only its icon. */
  label?: string;
  kind?: 'primary' | 'danger' | 'quiet';
  submit?: boolean;
  busy?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  onClick?(): void;
}

export function Button({ children, icon, label, kind, submit, busy, disabled, autofocus, onClick }: Props) {
  const shown = busy ? LoaderCircle : icon;
  // Not the `disabled` attribute, which would take the keyboard's focus away from a button that was just pressed.
  const inert = busy || disabled;
  return (
    <button
      type={submit ? 'submit' : 'button'}
      class="button"
      data-kind={kind}
      data-busy={busy || undefined}
      aria-label={label}
      title={label}
      aria-disabled={inert || undefined}
      autofocus={autofocus}
      onClick={(event) => (inert ? event.preventDefault() : onClick?.())}
    >
      {shown && <Icon of={shown} />}
      {children && <span>{children}</span>}
    </button>
  );
}
