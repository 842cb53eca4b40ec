import type { SettingView } from '@tenon/core';
import { Badge } from '../components/badge.js';
import { Button } from '../components/button.js';
import { TextInput } from '../form/inputs.js';
import { type Caption, Labelled } from '../form/labelled.js';

export const namesVariable = (value: unknown): value is string =>
  typeof value === 'string' && /^\$\{env:[^}]+\}$/.test(value);

/** A token is often copied with the end of its line. A text of several lines, such as a PEM key, stays whole. */
export const withoutLineEnd = (text: string): string => text.replace(/^([^\n]*)\n+$/, '$1');

interface Props extends Caption {
  field: SettingView;
  /** What was typed; null to remove the stored one; undefined to keep it. */
  edit: string | null | undefined;
  onEdit(edit: string | null | undefined): void;
}

/** The server never sends a stored credential, so the box is empty until a new one is typed. */
export function CredentialField({ field, edit, onEdit, ...caption }: Props) {
  const isDefault = field.source === 'default';
  const stored = field.value !== undefined && !isDefault;
  const whileEmpty = stored && edit !== null ? 'Type to replace it' : undefined;
  const status = namesVariable(field.value) ? field.value : 'Stored';
  const aside = stored && (
    <Badge tone={edit === null ? 'danger' : 'success'}>{edit === null ? 'Will be removed' : status}</Badge>
  );
  return (
    <Labelled {...caption} aside={aside}>
      {(wiring) => (
        <div class="row unbroken">
          <TextInput
            secret
            wiring={wiring}
            fallback={isDefault && namesVariable(field.value) ? field.value : whileEmpty}
            value={edit}
            onChange={(text) => onEdit(text as string | undefined)}
          />
          {stored && (
            <Button onClick={() => onEdit(edit === null ? undefined : null)}>
              {edit === null ? 'Keep' : 'Remove'}
            </Button>
          )}
        </div>
      )}
    </Labelled>
  );
}
