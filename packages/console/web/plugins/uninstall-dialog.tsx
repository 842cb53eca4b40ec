import { useState } from 'preact/hooks';
import type { PluginCard } from '../../src/api.js';
import { Button } from '../components/button.js';
import { Checkbox } from '../components/controls.js';
import { Dialog } from '../components/dialog.js';
import { Notice } from '../components/notice.js';
import { toast } from '../shell/overlays.js';
import { request } from '../state/client.js';
import { hrefOf, navigate } from '../state/route.js';
import { useTask } from '../state/use-task.js';

export function UninstallDialog({ plugin, close }: { plugin: PluginCard; close(): void }) {
  const [purge, setPurge] = useState(false);
  const task = useTask();
  const uninstall = async () => {
    const { kept } = await request('POST /api/plugin/uninstall', { body: { plugin: plugin.id, purge } });
    close();
    navigate(hrefOf('plugins'));
    toast([`Uninstalled ${plugin.name}.`, ...kept.map((folder) => `Your files are still in ${folder}`)].join('\n'));
  };
  return (
    <Dialog
      title={`Uninstall ${plugin.name}?`}
      onClose={close}
      buttons={
        <>
          <Button autofocus onClick={close}>
            Cancel
          </Button>
          <Button kind="danger" busy={task.busy} onClick={() => task.start(uninstall)}>
            Uninstall
          </Button>
        </>
      }
    >
      <p>Its tools and hooks go at once, in every project.</p>
      <Checkbox label="Also delete its settings, credentials and data" checked={purge} onChange={setPurge} />
      {task.error && <Notice tone="danger" {...task.error} alert />}
    </Dialog>
  );
}
