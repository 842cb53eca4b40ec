import { Search } from 'lucide';
import { useId } from 'preact/hooks';
import { Icon } from './icon.js';

interface SwitchProps {
  id?: string;
  label?: string;
  describedBy?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ id, label, describedBy, checked, disabled, onChange }: SwitchProps) {
  return (
    <button
      id={id}
      type="button"
      role="switch"
      class="switch"
      aria-label={label}
      aria-describedby={describedBy}
      aria-checked={checked}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onChange(!checked)}
    />
  );
}

interface SegmentsProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
}

export function Segments<Value>({ label, options, value, disabled, onChange }: SegmentsProps<Value>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            disabled={disabled}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

export function SearchBox({ label, value, onInput }: { label: string; value: string; onInput(value: string): void }) {
  return (
    <div class="search">
      <Icon of={Search} />
      <input
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder={label}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <kbd>/</kbd>
    </div>
  );
}

export function Checkbox({ label, checked, onChange }: { label: string } & Pick<SwitchProps, 'checked' | 'onChange'>) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
