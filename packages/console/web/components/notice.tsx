import { CircleAlert, CircleCheck, type IconNode, Info, TriangleAlert } from 'lucide';
import type { ComponentChildren } from 'preact';
import type { Tone } from './badge.js';
import { Icon } from './icon.js';

const ICONS: Record<Tone, IconNode> = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface Props {
  tone: Tone;
  icon?: IconNode;
  message: ComponentChildren;
  /** What to do about it. */
  hint?: ComponentChildren;
  /** Have screen readers say it as it appears. */
  alert?: boolean;
  children?: ComponentChildren;
}

export function Notice({ tone, icon = ICONS[tone], message, hint, alert, children }: Props) {
  return (
    <div class="notice" data-tone={tone} role={alert ? 'alert' : undefined}>
      <Icon of={icon} />
      <div class="notice-text">
        <p>{message}</p>
        {hint && <p class="notice-hint">{typeof hint === 'string' ? <WithCode text={hint} /> : hint}</p>}
      </div>
      {children}
    </div>
  );
}

/** Hints put commands between backticks. */
function WithCode({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
