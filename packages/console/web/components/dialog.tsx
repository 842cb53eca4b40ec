import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  children: ComponentChildren;
  buttons: ComponentChildren;
  onSubmit?(): void;
  /** Escape was pressed. */
  onClose(): void;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back at the end. */
export function Dialog({ title, children, buttons, onSubmit, onClose }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    // Not `cancel`, which a browser may skip. The closing below is our own, and is not reported.
    const closed = () => onClose();
    dialog?.addEventListener('close', closed);
    dialog?.showModal();
    return () => {
      dialog?.removeEventListener('close', closed);
      dialog?.close();
    };
  }, []);
  return (
    <dialog ref={ref} aria-labelledby={titleId}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="row end">{buttons}</div>
      </form>
    </dialog>
  );
}
