import type { IconName, PluginState, Problem, UiCategory } from '@tenon/sdk';
import { Lock } from 'lucide';
import type { PluginCard } from '../../src/api.js';
import { Badge, type Tone } from '../components/badge.js';
import { Switch } from '../components/controls.js';
import { Notice } from '../components/notice.js';
import { toastProblem } from '../shell/overlays.js';
import { Refused, request } from '../state/client.js';
import { accept, findPlugin } from '../state/live.js';
import { hrefOf, route } from '../state/route.js';
import { useTask } from '../state/use-task.js';
import { humanise } from '../support/format.js';
import { NamedIcon } from './named-icon.js';

export const STATE_TONES: Record<PluginState | 'locked', Tone> = {
  active: 'success',
  disabled: 'neutral',
  shadowed: 'neutral',
  locked: 'info',
  untrusted: 'warning',
  skipped: 'warning',
  failed: 'danger',
};

export const pluginHref = ({ id, source, state }: PluginCard): string =>
  state === 'shadowed' ? hrefOf('plugins', id, source) : hrefOf('plugins', id);

/** What the person did not choose, and may want to fix. */
export const needsAttention = ({ state, locked, problems }: PluginCard): boolean =>
  problems.length > 0 && state !== 'disabled' && !locked;

export function PluginLink({ id }: { id: string }) {
  const plugin = findPlugin(id);
  return plugin ? <a href={pluginHref(plugin)}>{plugin.name}</a> : <span>{id}</span>;
}

export function StateBadge({ state }: { state: PluginState }) {
  return (
    <Badge tone={STATE_TONES[state]} dot>
      {humanise(state)}
    </Badge>
  );
}

const GROUP_ICONS: Record<UiCategory, IconName> = {
  communications: 'message',
  development: 'code',
  'project-management': 'list',
  financial: 'money',
  'data-storage': 'database',
  'export-reporting': 'chart',
};

export function PluginMark({ plugin }: { plugin: PluginCard }) {
  const usual = plugin.guard ? 'shield' : plugin.uiCategory ? GROUP_ICONS[plugin.uiCategory] : undefined;
  return (
    <span class="mark" data-group={plugin.uiCategory}>
      <NamedIcon name={plugin.ui?.icon ?? usual} />
    </span>
  );
}

export function PluginBadges({ plugin }: { plugin: PluginCard }) {
  return (
    <>
      <StateBadge state={plugin.state} />
      {plugin.tier === 'pro' && <Badge tone="info">Pro</Badge>}
      {plugin.guard && <Badge>Guard</Badge>}
      {plugin.category && <Badge>{humanise(plugin.category)}</Badge>}
    </>
  );
}

interface ProblemProps {
  plugin: PluginCard;
  problem: Problem;
  /** Called when a link in it is followed. */
  onLeave?(): void;
}

export function PluginProblem({ plugin, problem, onLeave }: ProblemProps) {
  if (plugin.locked && problem.code === 'locked') {
    const message = (
      <>
        <strong>Upgrade to unlock.</strong> {problem.message}
      </>
    );
    return <Notice tone="info" icon={Lock} message={message} hint={problem.hint} />;
  }
  // The console has a form for what that command does.
  if (problem.hint.startsWith(`Run: tenon config set ${plugin.id} `) && plugin.state === 'active') {
    const isOwnPage = hrefOf(...route.value) === pluginHref(plugin);
    const fix = isOwnPage ? (
      'Set it below.'
    ) : (
      <a href={pluginHref(plugin)} onClick={onLeave}>
        Open its settings
      </a>
    );
    return <Notice tone="warning" message={problem.message} hint={fix} />;
  }
  return <Notice tone={plugin.state === 'active' ? 'warning' : STATE_TONES[plugin.state]} {...problem} />;
}

export function EnableSwitch({ plugin }: { plugin: PluginCard }) {
  const task = useTask((error, thrown) => {
    const causes = thrown instanceof Refused ? (thrown.body.problems ?? []) : [];
    const message = [error, ...causes].map((problem) => problem.message).join('\n');
    toastProblem({ message, hint: causes[0]?.hint ?? error.hint });
  });
  const change = async (enabled: boolean) =>
    accept(await request('POST /api/plugin/enabled', { body: { plugin: plugin.id, enabled } }));
  return (
    <Switch
      label={`Enable ${plugin.name}`}
      checked={plugin.state !== 'disabled'}
      // The switch goes by id, so a shadowed plugin's would move the other one.
      disabled={task.busy || plugin.state === 'shadowed'}
      onChange={(enabled) => task.start(() => change(enabled))}
    />
  );
}
