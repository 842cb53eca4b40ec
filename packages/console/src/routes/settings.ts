import { MASK, type PluginSettings } from '@tenon/core';
import { pluginWithId, problem, withSettings } from '@tenon/core/internal';
import * as v from 'valibot';
import type { SettingsForm } from '../api.js';
import { Refusal } from '../http/refusal.js';
import type { Api, Services } from '../http/route.js';
import { jsonObject } from '../http/shapes.js';

const UNTRUSTED =
  'This project is not trusted, so its own values do not count. Trust it, or store this as your default.';

const change = {
  plugin: v.string(),
  values: v.optional(jsonObject),
  unset: v.optional(v.array(v.string())),
  global: v.optional(v.boolean()),
};

const formOf = async (settings: PluginSettings): Promise<SettingsForm> => ({
  mask: MASK,
  fields: await settings.list(),
});

export function settingsRoutes(api: Api, { live }: Services): void {
  async function open<T>(id: string, work: (settings: PluginSettings) => Promise<T>): Promise<T> {
    const host = await live.host;
    const isOff = pluginWithId(host.plugins(id), id).state === 'disabled';
    return isOff ? withSettings(await live.sideOptions(), id, work) : work(host.settings(id));
  }

  api('GET /api/settings', { plugin: v.string() }, ({ plugin }) => open(plugin, formOf));

  api('POST /api/settings', change, async ({ plugin, values = {}, unset = [], global }) => {
    const changes = { ...values, ...Object.fromEntries(unset.map((key) => [key, undefined])) };
    const { project } = await live.host;
    const form = await open(plugin, async (settings) => {
      const refused = Object.entries(await settings.check(changes, { global }));
      const fields = Object.fromEntries(refused.map(([key, { message }]) => [key, message]));
      for (const { key, section } of project?.trusted === false && !global ? await settings.list() : []) {
        if (section === 'projectConfig' && key in values) fields[key] ??= UNTRUSTED;
      }
      if (Object.keys(fields).length > 0) {
        const cause = problem('setting_invalid', `Some settings of ${plugin} were refused`, 'Nothing was changed.');
        throw new Refusal(422, cause, { fields });
      }
      await settings.set(changes, { global });
      return formOf(settings);
    });
    // A plugin whose `onInit` read its settings starts again, and one that failed for want of them gets another try.
    await live.reload();
    return form;
  });
}
