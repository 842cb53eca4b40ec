import { useState } from 'preact/hooks';
import { prettyJson } from '../support/format.js';
import { sameJson } from '../support/values.js';
import { Unparsed } from './validate.js';

/** What ties a control to its label, help and error. */
export interface Wiring {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
  'aria-required': boolean;
}

export interface InputProps {
  wiring: Wiring;
  value: unknown;
  /** What counts while it is empty. */
  fallback?: unknown;
  onChange(value: unknown): void;
}

export const asText = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

export function TextInput({ wiring, value, fallback, onChange, secret }: InputProps & { secret?: boolean }) {
  return (
    // An `input` would drop the line breaks of a pasted or stored text. Enter submits, and Shift+Enter breaks a line.
    <textarea
      {...wiring}
      class={secret ? 'line secret' : 'line'}
      autocomplete={secret ? 'off' : undefined}
      autocapitalize={secret ? 'off' : undefined}
      rows={1}
      spellcheck={false}
      value={asText(value ?? undefined)}
      placeholder={asText(fallback)}
      onInput={(event) => onChange(event.currentTarget.value || undefined)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        event.currentTarget.form?.requestSubmit();
      }}
    />
  );
}

/** Keeps the text as it was typed, such as "1.", for as long as it stands for the value. */
function useTyped({ value, onChange }: InputProps, parse: (text: string) => unknown) {
  const [typed, setTyped] = useState<string>();
  const read = (text: string) => (text.trim() === '' ? undefined : parse(text));
  const shown = value instanceof Unparsed ? value.text : prettyJson(value);
  return {
    value: typed !== undefined && sameJson(read(typed), value) ? typed : shown,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      setTyped(currentTarget.value);
      onChange(read(currentTarget.value));
    },
  };
}

const parseNumber = (text: string) =>
  Number.isFinite(Number(text)) ? Number(text) : new Unparsed(text, 'Enter a number.');

export function NumberInput(props: InputProps) {
  const typed = useTyped(props, parseNumber);
  return <input {...props.wiring} {...typed} type="text" autocomplete="off" placeholder={asText(props.fallback)} />;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return new Unparsed(text, `This is not JSON: ${(error as Error).message}`);
  }
}

export function JsonInput(props: InputProps) {
  const typed = useTyped(props, parseJson);
  const placeholder = asText(props.fallback) || 'JSON';
  return <textarea {...props.wiring} {...typed} class="mono" rows={3} spellcheck={false} placeholder={placeholder} />;
}

export function ChoiceInput({ wiring, value, fallback, options, onChange }: InputProps & { options: unknown[] }) {
  const chosen = options.findIndex((option) => sameJson(option, value));
  const unset = fallback === undefined ? 'Not set' : `Default (${asText(fallback)})`;
  return (
    <select {...wiring} value={chosen} onChange={(event) => onChange(options[Number(event.currentTarget.value)])}>
      <option value={-1}>{value === undefined || chosen >= 0 ? unset : asText(value)}</option>
      {options.map((option, index) => (
        <option value={index}>{asText(option)}</option>
      ))}
    </select>
  );
}
