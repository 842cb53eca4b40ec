import { signal } from '@preact/signals';
import type { Category, UiCategory } from '@tenon/sdk';
import { Blocks, Plus, RefreshCw, SearchX } from 'lucide';
import { Button } from '../components/button.js';
import { SearchBox, Segments } from '../components/controls.js';
import { Empty, Loading, Page } from '../components/layout.js';
import { Card } from '../plugins/card.js';
import { InstallDialog } from '../plugins/install-dialog.js';
import { useFileDrop } from '../plugins/use-file-drop.js';
import { openDialog, toast, toastProblem } from '../shell/overlays.js';
import { request } from '../state/client.js';
import { isLive, plugins } from '../state/live.js';
import { useTask } from '../state/use-task.js';
import { count, humanise, matches } from '../support/format.js';

const GROUPS: Record<UiCategory | 'other', string> = {
  communications: 'Communications',
  development: 'Development',
  'project-management': 'Project management',
  financial: 'Financial',
  'data-storage': 'Data and storage',
  'export-reporting': 'Export and reporting',
  other: 'Other',
};

const FILTERS: Record<Category | 'all', string> = {
  all: 'All',
  integration: 'Integration',
  migration: 'Migration',
  export: 'Export',
};

/** Outside the page, so that it is still there after a look at one plugin. */
const filter = signal({ query: '', category: 'all' });

function refine(change: Partial<typeof filter.value>): void {
  filter.value = { ...filter.value, ...change };
}

function install(dropped?: File): void {
  // An open dialog takes the file itself.
  if (document.querySelector('dialog')) return;
  void openDialog((close) => <InstallDialog dropped={dropped} close={() => close()} />);
}

async function reload(): Promise<void> {
  const changes = Object.entries(await request('POST /api/reload', {})).filter(([, ids]) => ids.length > 0);
  toast(
    changes.map(([change, ids]) => `${humanise(change)}: ${ids.join(', ')}`).join('\n') ||
      'Reloaded. Nothing had changed.',
  );
}

export function PluginsPage() {
  const { query, category } = filter.value;
  const reloading = useTask(toastProblem);
  const dragging = useFileDrop(install);
  const found = plugins.value.filter(
    (plugin) =>
      (category === 'all' || plugin.category === category) &&
      matches(query, [plugin.name, plugin.id, plugin.description, plugin.author, plugin.state, plugin.source]),
  );
  const groups = Map.groupBy(found, ({ uiCategory }): string => uiCategory ?? 'other');
  const total = plugins.value.length;

  return (
    <Page
      title="Plugins"
      lead={
        <span role="status">
          {found.length === total ? count(total, 'plugin') : `${found.length} of ${count(total, 'plugin')}`}
        </span>
      }
      actions={
        <>
          <Button icon={RefreshCw} busy={reloading.busy} onClick={() => reloading.start(reload)}>
            Reload
          </Button>
          <Button kind="primary" icon={Plus} onClick={() => install()}>
            Install
          </Button>
        </>
      }
    >
      {dragging && <div class="drop-veil">Drop the zip to install it</div>}
      <div class="row">
        <SearchBox label="Search plugins" value={query} onInput={(query) => refine({ query })} />
        <Segments
          label="Category"
          options={Object.entries(FILTERS)}
          value={category}
          onChange={(category) => refine({ category })}
        />
      </div>
      <div class="groups">
        {Object.entries(GROUPS)
          .filter(([group]) => groups.has(group))
          .map(([group, title]) => (
            <section key={group} style={{ '--cards': `${groups.get(group)?.length}` }}>
              <h2 class="eyebrow">{title}</h2>
              <div class="cards">
                {groups.get(group)?.map((plugin) => (
                  <Card key={`${plugin.source} ${plugin.id}`} plugin={plugin} />
                ))}
              </div>
            </section>
          ))}
      </div>
      {total === 0 && !isLive.value && <Loading />}
      {total === 0 && isLive.value && (
        <Empty icon={Blocks} title="No plugins yet">
          Install one by its name or URL, or drop a zip on this page.
        </Empty>
      )}
      {total > 0 && found.length === 0 && (
        <Empty icon={SearchX} title="No plugin matches">
          Try fewer words, or another category.
        </Empty>
      )}
    </Page>
  );
}
