import { expandTilde, setTrusted } from '@tenon/core/internal';
import * as v from 'valibot';
import { refuse } from '../http/refusal.js';
import type { Api, Services } from '../http/route.js';

const path = v.pipe(v.string(), v.nonEmpty('must not be empty'));

export function projectRoutes(api: Api, { live }: Services): void {
  api('POST /api/project', { path }, async ({ path }) => {
    // No shell has been at what the person typed.
    await (await live.host).switchProject(expandTilde(path));
    return live.state({ isNew: true });
  });

  api('POST /api/project/trust', { path, trusted: v.boolean() }, async ({ path, trusted }) => {
    // Another tab may have switched projects since this one showed its question.
    if ((await live.host).project?.path !== path) {
      refuse(409, `${path} is not the console's project`, 'Switch to it, and look at its plugins first.');
    }
    await setTrusted(live.options.home, path, trusted);
    const { state } = await live.reload();
    if (!trusted && state.project?.trusted) {
      refuse(409, `${path} is still trusted for this run, by the way the console was started`, 'Start it again.');
    }
    return state;
  });
}
