import { Unplug } from 'lucide';
import { Button } from '../components/button.js';
import { Notice } from '../components/notice.js';
import { connection, plugins, state } from '../state/live.js';
import { askToTrust } from './project.js';

/** What concerns every page. */
export function Banners() {
  if (connection.value === 'lost') {
    return (
      <div class="pinned">
        <Notice
          tone="warning"
          icon={Unplug}
          message="The connection to Tenon is lost, so this page may be out of date."
          hint="It keeps trying. If `tenon console` has stopped, start it again and open the new address."
          alert
        />
      </div>
    );
  }
  const project = state.value?.project;
  if (!project || project.trusted || !plugins.value.some((plugin) => plugin.state === 'untrusted')) return null;
  return (
    <Notice tone="warning" message="This project is not trusted, so its plugins do not run.">
      <Button onClick={() => askToTrust(project.path)}>Trust this project</Button>
    </Notice>
  );
}
