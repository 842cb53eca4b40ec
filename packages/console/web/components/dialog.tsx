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
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} aria-labelledby={titleId} onCancel={onClose}>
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
