import { Blocks as BlocksIcon, ChevronLeft, Trash2 } from 'lucide';
import type { PluginCard } from '../../src/api.js';
import { Button } from '../components/button.js';
import { Icon } from '../components/icon.js';
import { Empty, Loading, Page } from '../components/layout.js';
import { Blocks, Facts } from '../plugins/contents.js';
import { pick } from '../plugins/contributors.js';
import { EnableSwitch, PluginBadges, PluginMark, PluginProblem } from '../plugins/plugin-parts.js';
import { UninstallDialog } from '../plugins/uninstall-dialog.js';
import { SettingsOnRequest, SettingsPanel } from '../settings/settings-panel.js';
import { openDialog } from '../shell/overlays.js';
import { findPlugin, isLive } from '../state/live.js';
import { hrefOf } from '../state/route.js';
import { Loaded, useReply } from '../state/use-reply.js';
import { ActionButton } from '../widgets/action-button.js';
import { isStat, WidgetGrid } from '../widgets/widget-grid.js';

function Details({ plugin }: { plugin: PluginCard }) {
  const { id, source, state } = plugin;
  const details = useReply('GET /api/plugin', { query: { plugin: id, source } });
  const ui = state === 'active' ? plugin.ui : null;
  const widgets = pick(ui?.widgets, ui?.slots?.details).map((widget) => ({ plugin: id, widget }));
  const uninstall = () => openDialog((close) => <UninstallDialog plugin={plugin} close={() => close()} />);
  return (
    <Page
      title={plugin.name}
      lead={plugin.description}
      mark={<PluginMark plugin={plugin} />}
      actions={
        <>
          {pick(ui?.actions, ui?.slots?.toolbar).map((action) => (
            <ActionButton key={action.id} plugin={id} action={action} />
          ))}
          {source === 'user' && (
            <Button icon={Trash2} onClick={uninstall}>
              Uninstall
            </Button>
          )}
          <EnableSwitch plugin={plugin} />
        </>
      }
    >
      <div class="row tight">
        <PluginBadges plugin={plugin} />
      </div>
      {plugin.problems.map((problem) => (
        <PluginProblem plugin={plugin} problem={problem} />
      ))}
      <WidgetGrid widgets={widgets.filter((placed) => !isStat(placed))} />
      <div class="columns">
        <div class="stack">
          {state === 'disabled' && <SettingsOnRequest key={id} plugin={id} />}
          {plugin.hasSettings && state !== 'shadowed' && state !== 'disabled' && <SettingsPanel plugin={id} />}
          {details.data && <Blocks plugin={details.data} />}
        </div>
        <div class="stack">
          <WidgetGrid widgets={widgets.filter(isStat)} />
          <Loaded from={details}>{(data) => <Facts plugin={data} />}</Loaded>
        </div>
      </div>
    </Page>
  );
}

export function PluginPage({ id, source }: { id: string; source?: string }) {
  const plugin = findPlugin(id, source);
  return (
    <>
      <a class="back" href={hrefOf('plugins')}>
        <Icon of={ChevronLeft} />
        All plugins
      </a>
      {plugin ? (
        <Details plugin={plugin} />
      ) : (
        <Page title={id}>
          {isLive.value ? <Empty icon={BlocksIcon} title="No plugin has this name." /> : <Loading />}
        </Page>
      )}
    </>
  );
}
