import { Unplug } from 'lucide';
import { Empty, Loading, Page } from '../components/layout.js';
import { contributors, pick } from '../plugins/contributors.js';
import { PluginLink } from '../plugins/plugin-parts.js';
import { isLive } from '../state/live.js';
import { ActionButton } from '../widgets/action-button.js';
import { WidgetGrid } from '../widgets/widget-grid.js';

export function ContributedPage({ plugin, id }: { plugin: string; id: string }) {
  const ui = contributors.value.find((contributor) => contributor.id === plugin)?.ui;
  const [page] = pick(ui?.sidebarItems, [id]);
  if (!page && !isLive.value) return <Loading />;
  if (!ui || !page) {
    return (
      <Page title="Page unavailable">
        <Empty icon={Unplug} title="No active plugin offers this page.">
          It belongs to <PluginLink id={plugin} />.
        </Empty>
      </Page>
    );
  }
  return (
    <Page
      title={page.title}
      lead={page.description}
      actions={pick(ui.actions, page.actions).map((action) => (
        <ActionButton key={action.id} plugin={plugin} action={action} />
      ))}
    >
      <WidgetGrid widgets={pick(ui.widgets, page.widgets).map((widget) => ({ plugin, widget }))} />
      <p class="muted small">
        This page comes from <PluginLink id={plugin} />.
      </p>
    </Page>
  );
}
