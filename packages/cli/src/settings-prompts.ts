import { type SettingView, TenonError } from '@tenon/core';
import { explain, withSettings } from '@tenon/core/internal';
import type { Invocation } from './invocation.js';
import { logger } from './print/logger.js';
import { oneLine } from './print/style.js';
import { askForText, atTerminal } from './prompts.js';

export function askForSetting({ key, section, schema }: SettingView, note = ''): Promise<string> {
  const help = schema.description ?? schema.title;
  const choices = Array.isArray(schema.enum) ? ` [${schema.enum.join(', ')}]` : '';
  const message = oneLine(`${key}${help ? `: ${help}` : ''}${choices}${note}`);
  return askForText(message, { secret: section === 'credentials' });
}

/** At a terminal, asks for each required setting that has no value. An empty answer leaves it for later. */
export async function askForMissingSettings(invocation: Invocation, id: string): Promise<void> {
  if (!atTerminal() || invocation.flags.json) return;
  await withSettings(invocation.hostOptions(), id, async (settings, host) => {
    if (!host.plugins().some((plugin) => plugin.id === id && plugin.settings)) return;
    const canStore = ({ section }: SettingView) => section !== 'projectConfig' || host.project?.trusted;
    const missing = (await settings.list()).filter((s) => s.required && s.source === 'unset' && canStore(s));
    for (const setting of missing) {
      for (let done = false; !done;) {
        const value = await askForSetting(setting, ' (Enter to skip)');
        try {
          if (value) await settings.set({ [setting.key]: value });
          done = true;
        } catch (error) {
          if (!(error instanceof TenonError) || error.code !== 'setting_invalid') throw error;
          logger.error(explain(error.problem));
        }
      }
    }
  });
}
