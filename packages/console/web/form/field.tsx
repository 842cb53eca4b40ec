import { Plus, X } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../components/button.js';
import { Switch } from '../components/controls.js';
import { humanise } from '../support/format.js';
import { isRecord, own } from '../support/values.js';
import { ChoiceInput, JsonInput, NumberInput, TextInput } from './inputs.js';
import { Labelled, LabelledGroup } from './labelled.js';
import { blankFor, type Property, type Schema, shapeOf } from './shape.js';
import { type FieldError, messageAt, type Path } from './validate.js';

interface Editing {
  path: Path;
  value: unknown;
  errors: readonly FieldError[];
  onChange(value: unknown): void;
}

interface FieldProps extends Editing {
  schema: Schema;
  label: string;
  required: boolean;
  aside?: ComponentChildren;
}

export const labelOf = ({ key, schema }: Property): string =>
  typeof schema.title === 'string' ? schema.title : humanise(key);

export function Field(props: FieldProps) {
  const { schema, label, required, aside, path, value, errors, onChange } = props;
  const shape = shapeOf(schema);
  const help = typeof schema.description === 'string' ? schema.description : undefined;
  const caption = { label, help, required, aside };
  const fallback: unknown = schema.default;

  if (shape.kind === 'list' || shape.kind === 'object') {
    const isEmpty = (next: unknown) => Object.keys(next as object).length === 0;
    // An emptied list must stay, where its default is not empty.
    const keepsEmpty = required || !isEmpty(fallback ?? []);
    const editing = {
      ...props,
      value: value ?? fallback,
      onChange: (next: unknown) => onChange(isEmpty(next) && !keepsEmpty ? undefined : next),
    };
    return (
      <LabelledGroup {...caption} error={messageAt(errors, path, false)}>
        {shape.kind === 'list' ? (
          <Items {...editing} item={shape.item} />
        ) : (
          <div class="nested">
            <Properties {...editing} properties={shape.properties} />
          </div>
        )}
      </LabelledGroup>
    );
  }

  return (
    <Labelled {...caption} error={messageAt(errors, path, true)}>
      {(wiring) => {
        const input = { wiring, value, fallback, onChange };
        if (shape.kind === 'text') return <TextInput {...input} />;
        if (shape.kind === 'number') return <NumberInput {...input} />;
        if (shape.kind === 'choice') return <ChoiceInput {...input} options={shape.options} />;
        if (shape.kind === 'json') return <JsonInput {...input} />;
        // With no default, "not set" is a third answer.
        if (typeof fallback !== 'boolean') return <ChoiceInput {...input} options={[true, false]} />;
        const checked = (value ?? fallback) === true;
        return <Switch id={wiring.id} describedBy={wiring['aria-describedby']} checked={checked} onChange={onChange} />;
      }}
    </Labelled>
  );
}

export function withKey(value: unknown, key: string, next: unknown): Record<string, unknown> {
  const entries = Object.entries({ ...(isRecord(value) && value), [key]: next });
  return Object.fromEntries(entries.filter(([, own]) => own !== undefined));
}

export function Properties({ properties, path, value, errors, onChange }: Editing & { properties: Property[] }) {
  return (
    <>
      {properties.map((property) => (
        <Field
          key={property.key}
          schema={property.schema}
          label={labelOf(property)}
          required={property.required}
          path={[...path, property.key]}
          value={isRecord(value) ? own(value, property.key) : undefined}
          errors={errors}
          onChange={(next) => onChange(withKey(value, property.key, next))}
        />
      ))}
    </>
  );
}

function Items({ item, label, path, value, errors, onChange }: FieldProps & { item: Schema }) {
  const ref = useRef<HTMLDivElement>(null);
  const items: unknown[] = Array.isArray(value) ? value : value === undefined ? [] : [value];
  const change = (next: unknown[], focus: string) => {
    onChange(next);
    requestAnimationFrame(() => ref.current?.querySelector<HTMLElement>(focus)?.focus());
  };
  const add = () =>
    change([...items, blankFor(item)], `:scope > :nth-child(${items.length + 1}) :is(input, textarea, select)`);
  return (
    <div class="items" ref={ref}>
      {items.map((own, index) => (
        <div class="item">
          <Field
            schema={item}
            label={`${label} ${index + 1}`}
            required
            path={[...path, index]}
            value={own}
            errors={errors}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <Button
            kind="quiet"
            icon={X}
            label={`Remove ${label} ${index + 1}`}
            onClick={() => change(items.toSpliced(index, 1), ':scope > button')}
          />
        </div>
      ))}
      <Button icon={Plus} label={`Add to ${label}`} onClick={add}>
        Add
      </Button>
    </div>
  );
}
