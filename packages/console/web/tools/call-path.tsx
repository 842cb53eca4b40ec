import type { HookStep } from '@tenon/sdk';
import type { CallResult } from '../../src/api.js';
import { Badge, type Tone } from '../components/badge.js';
import { Panel } from '../components/layout.js';
import { PluginLink } from '../plugins/plugin-parts.js';
import { formatDuration, humanise } from '../support/format.js';

const VERDICT_TONES: Record<HookStep['verdict'], Tone> = {
  allow: 'success',
  rewrite: 'info',
  ask: 'warning',
  deny: 'danger',
  failed: 'danger',
};

function Step({ step: { plugin, hook, verdict, durationMs } }: { step: HookStep }) {
  return (
    <li data-tone={VERDICT_TONES[verdict]}>
      <div class="grow">
        <p class="strong">
          <PluginLink id={plugin} />
        </p>
        <p class="muted mono small">{hook}</p>
      </div>
      <Badge tone={VERDICT_TONES[verdict]}>{humanise(verdict)}</Badge>
      <span class="muted duration">{formatDuration(durationMs)}</span>
    </li>
  );
}

export function CallPath({ call: { hooks, verdict, decidedBy, durationMs } }: { call: CallResult }) {
  const steps = (after: boolean) =>
    hooks.filter(({ hook }) => (hook === 'onToolResult') === after).map((step) => <Step step={step} />);
  const allowed = verdict === 'allow';
  return (
    <Panel
      title="Path through the hooks"
      lead={
        <>
          {formatDuration(durationMs)} in all
          {decidedBy && (
            <>
              , decided by <PluginLink id={decidedBy} />
            </>
          )}
          {hooks.length === 0 && '. No hook saw this call.'}
        </>
      }
    >
      <ol class="path">
        {steps(false)}
        <li data-tone={allowed ? 'info' : 'neutral'}>
          <p class="strong grow">The tool</p>
          <Badge tone={allowed ? 'info' : 'neutral'}>{allowed ? 'Called' : 'Not called'}</Badge>
          <span class="duration" />
        </li>
        {steps(true)}
      </ol>
    </Panel>
  );
}
