import { Badge } from '../components/badge.js';
import { Page, Panel } from '../components/layout.js';
import { Notice } from '../components/notice.js';
import { contributors, pick } from '../plugins/contributors.js';
import { needsAttention, PluginMark, PluginProblem, pluginHref, StateBadge } from '../plugins/plugin-parts.js';
import { isLive, plugins, state } from '../state/live.js';
import { hrefOf } from '../state/route.js';
import { count } from '../support/format.js';
import { Stat } from '../widgets/simple-widgets.js';
import { WidgetGrid } from '../widgets/widget-grid.js';

function Total({ title, page, value, note }: { title: string; page: string; value: number | string; note: string }) {
  return (
    <a class="panel total" href={hrefOf(page)}>
      <h2>{title}</h2>
      <Stat value={value} note={note} />
    </a>
  );
}

function Problems() {
  const general = state.value?.problems ?? [];
  const troubled = plugins.value.filter(needsAttention);
  const total = troubled.reduce((sum, { problems }) => sum + problems.length, general.length);
  if (total === 0) return isLive.value ? <Notice tone="success" message="Nothing needs your attention." /> : null;
  return (
    <Panel title="Needs attention" aside={<Badge tone="warning">{count(total, 'problem')}</Badge>}>
      {general.map(({ blocksCalls, message, hint }) => (
        <Notice
          tone={blocksCalls ? 'danger' : 'warning'}
          message={blocksCalls ? `Calls are blocked. ${message}` : message}
          hint={hint}
        />
      ))}
      <ul class="rows troubled">
        {troubled.map((plugin) => (
          <li key={`${plugin.source} ${plugin.id}`}>
            <div class="row unbroken">
              <PluginMark plugin={plugin} />
              <div class="grow">
                <p class="strong truncate">
                  <a href={pluginHref(plugin)}>{plugin.name}</a>
                </p>
                <StateBadge state={plugin.state} />
              </div>
            </div>
            <div class="stack tight">
              {plugin.problems.map((problem) => (
                <PluginProblem plugin={plugin} problem={problem} />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function DashboardPage() {
  const active = plugins.value.filter((plugin) => plugin.state === 'active');
  const tools = active.reduce((sum, { toolCount }) => sum + toolCount, 0);
  const guards = isLive.value ? active.filter(({ guard }) => guard).length : '…';
  const widgets = contributors.value.flatMap(({ id, ui }) =>
    pick(ui.widgets, ui.slots?.dashboard).map((widget) => ({ plugin: id, widget })),
  );
  return (
    <Page title="Dashboard" lead="What your agents can use, and what stands in their way.">
      <div class="stats">
        <Total title="Plugins" page="plugins" value={active.length} note={`active, of ${plugins.value.length}`} />
        <Total title="Tools" page="tools" value={tools} note="from active plugins" />
        <Total title="Guards" page="hooks" value={guards} note="judging calls" />
      </div>
      <Problems />
      <WidgetGrid widgets={widgets} credited />
    </Page>
  );
}
