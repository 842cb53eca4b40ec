import type { Action } from '@tenon/sdk';
import type { CallResult } from '../../src/api.js';
import { Button } from '../components/button.js';
import { Dialog } from '../components/dialog.js';
import { askForForm } from '../form/form-dialog.js';
import { NamedIcon } from '../plugins/named-icon.js';
import { RunProgress } from '../runs/run-progress.js';
import { useRun } from '../runs/use-run.js';
import { confirm, openDialog, toast, toastProblem } from '../shell/overlays.js';
import { request } from '../state/client.js';
import { useTask } from '../state/use-task.js';
import { dataIn } from '../support/format.js';
import { CallOutput, OutcomeBadge } from '../tools/call-output.js';
import { actionsRun } from './use-widget.js';

const LONGEST_TOAST = 160;

/** A short sentence passes by. A failure, data, or anything longer, waits to be read. */
function showResult(label: string, { outcome, result }: CallResult): void {
  const [first, ...more] = result.content;
  const text = first === undefined ? 'Done.' : first.type === 'text' && more.length === 0 ? first.text : undefined;
  if (
    outcome === 'ok' &&
    !result.structuredContent &&
    text !== undefined &&
    text.length <= LONGEST_TOAST &&
    !dataIn(text)
  ) {
    toast(`${label}: ${text}`);
    return;
  }
  void openDialog((close) => (
    <Dialog
      title={label}
      onClose={() => close()}
      buttons={
        <Button autofocus onClick={() => close()}>
          Close
        </Button>
      }
    >
      <p>
        <OutcomeBadge outcome={outcome} />
      </p>
      <CallOutput result={result} />
    </Dialog>
  ));
}

export function ActionButton({ plugin, action }: { plugin: string; action: Action }) {
  const task = useTask(toastProblem);
  const run = useRun<CallResult>();
  const { label, description } = action;

  async function perform(): Promise<void> {
    const named = { plugin, action: action.id };
    const { form } = await request('GET /api/action', { query: named });
    const input = form ? await askForForm({ title: label, message: description, schema: form, yes: 'Run' }) : {};
    if (!input) return;
    const body = <p class="prose">{action.confirm}</p>;
    if (action.confirm && !(await confirm({ title: label, body, yes: 'Yes, go on' }))) return;
    const { result, error } = await run.start('POST /api/action', { body: { ...named, input, confirmed: true } });
    actionsRun.value++;
    if (error) toastProblem(error);
    if (result) showResult(label, result);
  }

  return (
    <div class="row tight" title={description}>
      <Button busy={run.busy} onClick={() => task.start(perform)}>
        {action.icon && !run.busy && <NamedIcon name={action.icon} />}
        {label}
      </Button>
      {run.progress && <RunProgress run={run} />}
      {run.id && (
        <Button kind="quiet" onClick={run.cancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
