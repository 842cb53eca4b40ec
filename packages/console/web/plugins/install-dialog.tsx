import { FileArchive, Upload, X } from 'lucide';
import { useState } from 'preact/hooks';
import type { InstallReport } from '../../src/api.js';
import { Button } from '../components/button.js';
import { Checkbox } from '../components/controls.js';
import { Dialog } from '../components/dialog.js';
import { Icon } from '../components/icon.js';
import { Notice } from '../components/notice.js';
import { Labelled } from '../form/labelled.js';
import { RunProgress } from '../runs/run-progress.js';
import { useRun } from '../runs/use-run.js';
import { state } from '../state/live.js';
import { navigate } from '../state/route.js';
import { formatNumber } from '../support/format.js';
import { PluginProblem, pluginHref } from './plugin-parts.js';
import { useFileDrop } from './use-file-drop.js';

export function InstallDialog({ dropped, close }: { dropped?: File; close(): void }) {
  const [source, setSource] = useState('');
  const [file, setFile] = useState(dropped);
  const [allowScripts, setAllowScripts] = useState(false);
  const run = useRun<InstallReport>();
  const dragging = useFileDrop(setFile);
  if (run.result) return <Installed report={run.result} close={close} />;

  const limit = state.value?.maxUploadBytes ?? Number.POSITIVE_INFINITY;
  const tooLarge = file !== undefined && file.size > limit;
  const install = () =>
    file
      ? run.start('POST /api/plugin/upload', {
          query: { name: file.name, allowScripts: allowScripts ? 'true' : undefined },
          file,
        })
      : run.start('POST /api/plugin/install', { body: { source: source.trim(), allowScripts } });

  return (
    <Dialog
      title="Install a plugin"
      onClose={close}
      onSubmit={install}
      buttons={
        <>
          <Button onClick={close}>Cancel</Button>
          <Button kind="primary" submit busy={run.busy} disabled={file ? tooLarge : source.trim() === ''}>
            Install
          </Button>
        </>
      }
    >
      {file ? (
        <Notice
          tone={tooLarge ? 'danger' : 'neutral'}
          icon={FileArchive}
          message={file.name}
          hint={
            tooLarge ? `It is over ${formatNumber(Math.floor(limit / 1e6))} MB, the most that is taken.` : undefined
          }
        >
          <Button kind="quiet" icon={X} label="Remove the file" onClick={() => setFile(undefined)} />
        </Notice>
      ) : (
        <>
          <Labelled label="Source" help="An npm name, the URL of a git repository, a zip or a tarball, or a path.">
            {(wiring) => (
              <input
                {...wiring}
                type="text"
                spellcheck={false}
                placeholder="@acme/tenon-plugin-notes"
                value={source}
                onInput={(event) => setSource(event.currentTarget.value)}
              />
            )}
          </Labelled>
          <label class="drop" data-active={dragging}>
            <Icon of={Upload} />
            Drop a zip here, or choose a file
            <input
              type="file"
              class="visually-hidden"
              accept=".zip,.tgz,.gz"
              onChange={(event) => setFile(event.currentTarget.files?.[0])}
            />
          </label>
        </>
      )}
      <Checkbox label="Run its install scripts" checked={allowScripts} onChange={setAllowScripts} />
      <p class="muted small">A plugin runs with your permissions. Install only what you trust.</p>
      <RunProgress run={run} />
    </Dialog>
  );
}

function Installed({ report, close }: { report: InstallReport; close(): void }) {
  const { plugin, previousVersion, leftOff, skippedScripts } = report;
  const version = plugin.version ? ` ${plugin.version}` : '';
  const replaced = previousVersion ? `, in place of ${previousVersion}` : '';
  const open = () => {
    close();
    navigate(pluginHref(plugin));
  };
  return (
    <Dialog
      title="Installed"
      onClose={close}
      buttons={
        <>
          <Button onClick={close}>Close</Button>
          <Button kind="primary" autofocus onClick={open}>
            {plugin.hasSettings ? 'Set it up' : 'Open'}
          </Button>
        </>
      }
    >
      <Notice tone="success" message={`Installed ${plugin.name}${version}${replaced}.`} />
      {leftOff && <Notice tone="warning" message="It is a guard that cannot start yet, so it was left off." />}
      {plugin.problems.map((problem) => (
        <PluginProblem plugin={plugin} problem={problem} onLeave={close} />
      ))}
      {skippedScripts.length > 0 && (
        <Notice
          tone="warning"
          message={['These install scripts were not run:']
            .concat(skippedScripts.map((script) => `${script.package} (${script.event}): ${script.command}`))
            .join('\n')}
          hint="If the plugin needs them, install it again with its install scripts."
        />
      )}
    </Dialog>
  );
}
