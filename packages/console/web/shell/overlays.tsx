import { signal } from '@preact/signals';
import type { Problem } from '@tenon/sdk';
import { X } from 'lucide';
import { type ComponentChildren, Fragment } from 'preact';
import type { Tone } from '../components/badge.js';
import { Button } from '../components/button.js';
import { Dialog } from '../components/dialog.js';
import { Notice } from '../components/notice.js';

const TOAST_MS = 5000;
const MOST_TOASTS = 3;

let lastKey = 0;
const dialogs = signal<{ key: number; content: ComponentChildren }[]>([]);
const toasts = signal<{ key: number; tone: Tone; message: string; hint?: string }[]>([]);

/** Shows a dialog until it closes itself, with an answer or none, or until `until` fires. */
export function openDialog<Answer = never>(
  draw: (close: (answer?: Answer) => void) => ComponentChildren,
  until?: AbortSignal,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const key = ++lastKey;
    const close = (answer?: Answer) => {
      dialogs.value = dialogs.value.filter((dialog) => dialog.key !== key);
      resolve(answer);
    };
    until?.addEventListener('abort', () => close());
    dialogs.value = [...dialogs.value, { key, content: draw(close) }];
  });
}

interface Confirmation {
  title: string;
  body: ComponentChildren;
  yes: string;
  no?: string;
}

/** The focus starts on "no", so that a stray Enter approves nothing. */
export async function confirm({ title, body, yes, no = 'Cancel' }: Confirmation, until?: AbortSignal) {
  const answer = await openDialog<boolean>(
    (close) => (
      <Dialog
        title={title}
        onClose={() => close()}
        buttons={
          <>
            <Button autofocus onClick={() => close()}>
              {no}
            </Button>
            <Button kind="primary" onClick={() => close(true)}>
              {yes}
            </Button>
          </>
        }
      >
        {body}
      </Dialog>
    ),
    until,
  );
  return answer === true;
}

function dismiss(key: number): void {
  toasts.value = toasts.value.filter((toast) => toast.key !== key);
}

export function toast(message: string): void {
  const key = ++lastKey;
  toasts.value = [...toasts.value, { key, tone: 'success' as const, message }].slice(-MOST_TOASTS);
  setTimeout(() => dismiss(key), TOAST_MS);
}

/** It stays until it is dismissed. */
export function toastProblem({ message, hint }: Pick<Problem, 'message' | 'hint'>): void {
  toasts.value = [...toasts.value, { key: ++lastKey, tone: 'danger' as const, message, hint }].slice(-MOST_TOASTS);
}

export function Overlays() {
  return (
    <>
      {dialogs.value.map(({ key, content }) => (
        <Fragment key={key}>{content}</Fragment>
      ))}
      <section class="toasts" aria-label="Notifications" aria-live="polite">
        {toasts.value.map(({ key, ...notice }) => (
          <Notice key={key} {...notice}>
            <Button kind="quiet" icon={X} label="Dismiss" onClick={() => dismiss(key)} />
          </Notice>
        ))}
      </section>
    </>
  );
}
