import { Play } from 'lucide';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CallResult, ToolDetails } from '../../src/api.js';
import { Badge } from '../components/badge.js';
import { Button } from '../components/button.js';
import { Segments } from '../components/controls.js';
import { Panel } from '../components/layout.js';
import { Notice } from '../components/notice.js';
import { Properties } from '../form/field.js';
import { JsonInput } from '../form/inputs.js';
import { Labelled } from '../form/labelled.js';
import { blankFor, propertiesOf, type Schema } from '../form/shape.js';
import { useValidation } from '../form/use-validation.js';
import { type FieldError, messageAt, Unparsed } from '../form/validate.js';
import { Requirements } from '../plugins/contents.js';
import { PluginLink } from '../plugins/plugin-parts.js';
import { RunProgress } from '../runs/run-progress.js';
import { useRun } from '../runs/use-run.js';
import { isRecord } from '../support/values.js';
import { CallOutput, OutcomeBadge } from './call-output.js';
import { CallPath } from './call-path.js';

/** JSON is sent as it was typed, to show what the pipeline makes of it. */
const ANY_OBJECT: Schema = { type: 'object' };

const MODES = [
  [false, 'Form'],
  [true, 'JSON'],
] as const;

export function ToolRunner({ tool }: { tool: ToolDetails }) {
  const schema = tool.inputSchema as Schema;
  const properties = propertiesOf(schema);
  const [input, setInput] = useState<unknown>(() => blankFor(schema) ?? {});
  const [raw, setRaw] = useState(false);
  const { errors, passes } = useValidation(raw ? ANY_OBJECT : schema, input ?? {});
  const run = useRun<CallResult>();
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => outcome.current?.scrollIntoView({ block: 'nearest' }), [run.result]);

  const fitsForm = input === undefined || (isRecord(input) && !(input instanceof Unparsed));
  const unmet = tool.requirements.filter(({ met }) => !met);
  const call = () => run.start('POST /api/call', { body: { tool: tool.name, input: isRecord(input) ? input : {} } });

  return (
    <>
      <Panel
        title={tool.title ?? tool.name}
        lead={
          <>
            {tool.title && <code>{tool.name}</code>} from <PluginLink id={tool.plugin} />
          </>
        }
        aside={
          <div class="row tight">
            {tool.annotations?.readOnlyHint && <Badge tone="success">Read-only</Badge>}
            {tool.annotations?.destructiveHint && <Badge tone="danger">Destructive</Badge>}
            {tool.group && <Badge>Group: {tool.group}</Badge>}
          </div>
        }
      >
        <p class="prose">{tool.description}</p>
        {unmet.length > 0 && <Requirements of={unmet} />}
        <form
          class="stack form-section"
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            if (passes()) void call();
          }}
          onKeyDown={(event) => {
            const chord = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
            if (chord && !event.defaultPrevented) event.currentTarget.requestSubmit();
          }}
        >
          {raw ? (
            <Labelled label="Input as JSON" error={messageAt(errors, [], true)}>
              {(wiring) => <JsonInput wiring={wiring} value={input} onChange={setInput} />}
            </Labelled>
          ) : (
            <Properties properties={properties} path={[]} value={input} errors={errors} onChange={setInput} />
          )}
          {!raw && properties.length === 0 && <p class="muted">This tool names no arguments.</p>}
          {!raw && <StrayErrors errors={errors} shown={properties.map(({ key }) => key)} />}
          <div class="row">
            <Button kind="primary" icon={Play} submit busy={run.busy}>
              Run
            </Button>
            {run.id && <Button onClick={run.cancel}>Cancel</Button>}
            <span class="grow" />
            <Segments label="Enter the input as" options={MODES} value={raw} disabled={!fitsForm} onChange={setRaw} />
          </div>
        </form>
        <RunProgress run={run} />
      </Panel>
      <div aria-live="polite">
        {run.result && (
          <div class="outcome" ref={outcome}>
            <Panel title="Result" aside={<OutcomeBadge outcome={run.result.outcome} />}>
              <CallOutput result={run.result.result} />
            </Panel>
            <CallPath call={run.result} />
          </div>
        )}
      </div>
    </>
  );
}

/** Errors that belong to no control, such as a key that was typed as JSON. */
function StrayErrors({ errors, shown }: { errors: FieldError[]; shown: string[] }) {
  const stray = errors.filter(({ path }) => !shown.includes(String(path[0])));
  const message = messageAt(stray, [], true);
  return message ? <Notice tone="danger" message={message} hint="Switch to JSON to change it." alert /> : null;
}
