import { disablePlugin, enablePlugin, pluginWithId, problem, requestReload } from '@tenon/core/internal';
import * as v from 'valibot';
import { Refusal } from '../http/refusal.js';
import type { Api, Services } from '../http/route.js';
import { detailsFor } from '../views/state.js';

const source = v.optional(v.picklist(['bundled', 'project', 'user', 'inline', 'built-in']));

export function pluginRoutes(api: Api, { live }: Services): void {
  api('GET /api/plugin', { plugin: v.string(), source }, async ({ plugin, source }) => {
    const plugins = (await live.host).plugins(plugin).filter((other) => !source || other.source === source);
    return detailsFor(pluginWithId(plugins, plugin));
  });

  // Two quick clicks on one switch must take effect in order, and run its hooks once each.
  const lastSwitch = new Map<string, Promise<unknown>>();
  api('POST /api/plugin/enabled', { plugin: v.string(), enabled: v.boolean() }, async ({ plugin, enabled }) => {
    const { id } = pluginWithId((await live.host).plugins(plugin), plugin);
    const turn = () => (enabled ? enable(id) : disable(id));
    const switched = (lastSwitch.get(id) ?? Promise.resolve()).then(turn, turn);
    lastSwitch.set(id, switched);
    await switched;
    return live.state();
  });

  async function enable(id: string): Promise<void> {
    const { tried, isRefused } = await enablePlugin(await live.sideOptions(), id);
    if (isRefused) {
      const cause = problem('guard_down', `${id} is a guard, and cannot start`, 'Fix it, and then turn it on.');
      throw new Refusal(409, cause, { problems: tried.problems });
    }
    await live.reload();
  }

  async function disable(id: string): Promise<void> {
    await disablePlugin(await live.sideOptions(), id, () => live.reload());
  }

  api('POST /api/reload', {}, async () => {
    const { added, removed, replaced } = (await live.reload()).changes;
    await requestReload(live.options.home);
    return { added, removed, replaced };
  });
}
