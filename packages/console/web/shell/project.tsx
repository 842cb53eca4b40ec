import { ChevronsUpDown, Folder } from 'lucide';
import { useState } from 'preact/hooks';
import { Button } from '../components/button.js';
import { Dialog } from '../components/dialog.js';
import { Icon } from '../components/icon.js';
import { Notice } from '../components/notice.js';
import { Labelled } from '../form/labelled.js';
import { problemOf, request } from '../state/client.js';
import { accept, isLive, state } from '../state/live.js';
import { useTask } from '../state/use-task.js';
import { confirm, openDialog, toastProblem } from './overlays.js';

const setTrust = (path: string, trusted: boolean) =>
  request('POST /api/project/trust', { body: { path, trusted } }).then(accept, (thrown) =>
    toastProblem(problemOf(thrown)),
  );

export async function askToTrust(path: string): Promise<void> {
  const body = (
    <p>
      The plugins and servers of <code>{path}</code> will run with your permissions, now and from now on.
    </p>
  );
  if (await confirm({ title: 'Trust this project?', body, yes: 'Trust' })) await setTrust(path, true);
}

function ProjectDialog({ close }: { close(): void }) {
  const project = state.value?.project;
  const [path, setPath] = useState(project?.path ?? '');
  const task = useTask();
  const submit = async () => {
    accept(await request('POST /api/project', { body: { path: path.trim() } }));
    close();
  };
  return (
    <Dialog
      title="Switch project"
      onClose={close}
      onSubmit={() => task.start(submit)}
      buttons={
        <>
          <Button onClick={close}>Cancel</Button>
          <Button kind="primary" submit busy={task.busy} disabled={path.trim() === ''}>
            Switch
          </Button>
        </>
      }
    >
      <Labelled label="Folder" help="Switching runs nothing of a project that you have not trusted.">
        {(wiring) => (
          <input
            {...wiring}
            type="text"
            class="mono"
            spellcheck={false}
            value={path}
            onInput={(event) => setPath(event.currentTarget.value)}
          />
        )}
      </Labelled>
      {task.error && <Notice tone="danger" {...task.error} alert />}
      {project && (
        <Notice tone="neutral" message={`The current project is ${project.trusted ? 'trusted' : 'not trusted'}.`}>
          <Button onClick={() => (project.trusted ? setTrust(project.path, false) : askToTrust(project.path))}>
            {project.trusted ? 'Stop trusting' : 'Trust'}
          </Button>
        </Notice>
      )}
    </Dialog>
  );
}

export function ProjectButton() {
  const path = state.value?.project?.path;
  const name = path?.split(/[\\/]/).findLast(Boolean) ?? path ?? (isLive.value ? 'None' : '…');
  return (
    <button
      type="button"
      class="project"
      title={path}
      aria-haspopup="dialog"
      onClick={() => openDialog((close) => <ProjectDialog close={() => close()} />)}
    >
      <Icon of={Folder} />
      <span class="project-name">
        <span class="muted">Project</span> <span class="strong truncate">{name}</span>
      </span>
      <Icon of={ChevronsUpDown} />
    </button>
  );
}
