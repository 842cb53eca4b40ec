import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Wiring } from './inputs.js';

export interface Caption {
  label: string;
  help?: ComponentChildren;
  error?: string;
  required?: boolean;
  /** A remark beside the label. */
  aside?: ComponentChildren;
}

function Remarks({ id, help, error }: Pick<Caption, 'help' | 'error'> & { id: string }) {
  return (
    <div id={id} class="field-remarks">
      {error && <p class="field-error">{error}</p>}
      {help && <p class="muted">{help}</p>}
    </div>
  );
}

export function Labelled({ children, ...caption }: Caption & { children(wiring: Wiring): ComponentChildren }) {
  const { label, error, required = false, aside } = caption;
  const id = useId();
  const remarks = `${id}-remarks`;
  return (
    <div class="field">
      <div class="field-label">
        <label for={id}>{label}</label>
        {required && <span class="muted">required</span>}
        {aside}
      </div>
      {children({ id, 'aria-describedby': remarks, 'aria-invalid': error !== undefined, 'aria-required': required })}
      <Remarks id={remarks} {...caption} />
    </div>
  );
}

export function LabelledGroup({ children, ...caption }: Caption & { children: ComponentChildren }) {
  const id = useId();
  return (
    <fieldset class="field" aria-labelledby={`${id}-label`} aria-describedby={id} data-invalid={!!caption.error}>
      <div class="field-label">
        <span id={`${id}-label`} class="strong">
          {caption.label}
        </span>
        {caption.aside}
      </div>
      <Remarks id={id} {...caption} />
      {children}
    </fieldset>
  );
}
