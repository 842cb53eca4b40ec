import type { SettingView } from '@tenon/core';
import type { SettingSection } from '@tenon/sdk';
import { useState } from 'preact/hooks';
import type { SettingsForm } from '../../src/api.js';
import { Badge } from '../components/badge.js';
import { Button } from '../components/button.js';
import { Checkbox } from '../components/controls.js';
import { Panel } from '../components/layout.js';
import { Field, labelOf } from '../form/field.js';
import type { Schema } from '../form/shape.js';
import { focusFirstError, useValidation } from '../form/use-validation.js';
import { messageAt } from '../form/validate.js';
import { toast, toastProblem } from '../shell/overlays.js';
import { Refused, request } from '../state/client.js';
import { state } from '../state/live.js';
import { Loaded, useReply } from '../state/use-reply.js';
import { useTask } from '../state/use-task.js';
import { sameJson } from '../support/values.js';
import { CredentialField, namesVariable, withoutLineEnd } from './credential-field.js';

const SECTIONS: [SettingSection, title: string, lead: string][] = [
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is how a setting names a variable
  ['credentials', 'Credentials', 'Kept in a private file and never shown again. ${env:NAME} names a variable instead.'],
  ['config', 'Preferences', 'Yours, in every project.'],
  ['projectConfig', 'This project', "Stored in the project's .tenon/config.json."],
];

const storedValue = ({ source, value }: SettingView) => (source === 'default' ? undefined : value);

export function SettingsPanel({ plugin }: { plugin: string }) {
  const form = useReply('GET /api/settings', { query: { plugin } });
  return (
    <Panel title="Settings">
      <Loaded from={form}>
        {({ fields }) =>
          fields.length === 0 ? (
            <p class="muted">It has no settings.</p>
          ) : (
            <Settings key={state.value?.project?.path} plugin={plugin} fields={fields} onSaved={form.replace} />
          )
        }
      </Loaded>
    </Panel>
  );
}

/** For a disabled plugin, such as a guard that cannot start without a setting. Only its code can say what it has. */
export function SettingsOnRequest({ plugin }: { plugin: string }) {
  const [asked, setAsked] = useState(false);
  if (asked) return <SettingsPanel plugin={plugin} />;
  return (
    <Panel title="Settings">
      <div class="row">
        <Button onClick={() => setAsked(true)}>Show its settings</Button>
        <p class="muted small">This may run the plugin's code. It stays disabled.</p>
      </div>
    </Panel>
  );
}

interface Props {
  plugin: string;
  fields: SettingView[];
  onSaved(form: SettingsForm): void;
}

function Settings({ plugin, fields, onSaved }: Props) {
  /** Only what was changed, so that a change made elsewhere meanwhile survives. Null clears a setting. */
  const [edits, setEdits] = useState<ReadonlyMap<string, unknown>>(new Map());
  const [refused, setRefused] = useState<[key: string, why: string][]>([]);
  const [asDefaults, setAsDefaults] = useState(false);
  const hasProject = Boolean(state.value?.project);

  const values = Object.fromEntries([...edits].filter(([, value]) => value !== null));
  for (const { key, section } of fields) {
    const typed = values[key];
    if (section === 'credentials' && typeof typed === 'string') values[key] = withoutLineEnd(typed);
  }
  // A credential is typed as text whatever its type, and a variable's value is not known here.
  const checkable = fields.filter(
    ({ key, section, schema }) =>
      !namesVariable(values[key]) && (section !== 'credentials' || schema.type === 'string'),
  );
  const properties = Object.fromEntries(checkable.map(({ key, schema }) => [key, schema as Schema]));
  const validation = useValidation({ type: 'object', properties }, values);
  const errors = [...validation.errors, ...refused.map(([key, message]) => ({ path: [key], message }))];

  const task = useTask((error, thrown) => {
    const byField = thrown instanceof Refused ? thrown.body.fields : undefined;
    if (!byField) return toastProblem(error);
    setRefused(Object.entries(byField));
    focusFirstError();
  });
  const discard = () => {
    setEdits(new Map());
    setRefused([]);
  };
  const save = async () => {
    const unset = [...edits.keys()].filter((key) => edits.get(key) === null);
    const global = asDefaults || !hasProject;
    onSaved(await request('POST /api/settings', { body: { plugin, values, unset, global } }));
    discard();
    toast('Settings saved.');
  };
  const edit = (key: string, value: unknown) => {
    const next = new Map(edits);
    if (value === undefined) next.delete(key);
    else next.set(key, value);
    setEdits(next);
    setRefused(refused.filter(([other]) => other !== key));
  };

  const draw = (field: SettingView) => {
    const { key, required } = field;
    const schema = field.schema as Schema;
    const common = { required, label: labelOf({ key, schema, required }) };
    if (field.section === 'credentials') {
      return (
        <CredentialField
          key={key}
          {...common}
          field={field}
          help={schema.description}
          error={messageAt(errors, [key], true)}
          edit={edits.get(key) as string | null | undefined}
          onEdit={(value) => edit(key, value)}
        />
      );
    }
    const stored = storedValue(field);
    return (
      <Field
        key={key}
        {...common}
        schema={schema}
        path={[key]}
        errors={errors}
        aside={field.section === 'projectConfig' && field.source === 'user' && <Badge>Your default</Badge>}
        value={edits.has(key) ? (edits.get(key) ?? undefined) : stored}
        onChange={(value) => edit(key, sameJson(value, stored) ? undefined : (value ?? null))}
      />
    );
  };

  return (
    <form
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (edits.size > 0 && validation.passes()) void task.start(save);
      }}
    >
      {SECTIONS.map(([section, title, lead]) => {
        const own = fields.filter((field) => field.section === section);
        const perProject = section === 'projectConfig';
        if (own.length === 0) return null;
        return (
          <div key={section} class="form-section stack">
            <div>
              <h3>{title}</h3>
              <p class="muted small">
                {perProject && !hasProject ? 'With no project open, these are your defaults.' : lead}
              </p>
            </div>
            {own.map(draw)}
            {perProject && hasProject && (
              <Checkbox label="Save these as my defaults instead" checked={asDefaults} onChange={setAsDefaults} />
            )}
          </div>
        );
      })}
      <div class="row">
        <Button kind="primary" submit busy={task.busy} disabled={edits.size === 0}>
          Save
        </Button>
        <Button disabled={edits.size === 0} onClick={discard}>
          Discard
        </Button>
        {edits.size > 0 && <span class="muted small">Unsaved changes</span>}
      </div>
    </form>
  );
}
