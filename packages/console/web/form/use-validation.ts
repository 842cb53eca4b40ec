import { useMemo, useState } from 'preact/hooks';
import type { Schema } from './shape.js';
import { type FieldError, validate } from './validate.js';

/** Takes the keyboard to the first control with an error, once that has been drawn. */
export function focusFirstError(): void {
  requestAnimationFrame(() => {
    const form = document.activeElement?.closest('form');
    form?.querySelector<HTMLElement>('[aria-invalid="true"], [data-invalid="true"] button')?.focus();
  });
}

/** Errors show from the first attempt to submit, and then follow each edit. */
export function useValidation(schema: Schema, value: unknown) {
  const [attempted, setAttempted] = useState(false);
  const errors: FieldError[] = useMemo(() => (attempted ? validate(schema, value) : []), [attempted, schema, value]);
  return {
    errors,
    passes(): boolean {
      const valid = validate(schema, value).length === 0;
      setAttempted(!valid);
      if (!valid) focusFirstError();
      return valid;
    },
  };
}
