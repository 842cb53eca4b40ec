import { buffer } from 'node:stream/consumers';
import type { SettingView } from '@tenon/core';
import { decodeText, fail, withSettings } from '@tenon/core/internal';
import { pluginId } from '../find-plugin.js';
import { type Invocation, UsageError } from '../invocation.js';
import { logger } from '../print/logger.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { atTerminal } from '../prompts.js';
import { refreshManifest } from '../refresh-manifest.js';
import { askForSetting } from '../settings-prompts.js';

export async function run(invocation: Invocation, name: string, key: string, given?: string): Promise<number> {
  const id = await pluginId(invocation, name).catch((error) => {
    if (error.code !== 'unknown_plugin' || given !== undefined) throw error;
    // One word short: "KEY VALUE" or "PLUGIN.KEY VALUE".
    const { message, hint } = error.problem;
    return fail('unknown_plugin', message, `The form is: tenon config set PLUGIN KEY VALUE. ${hint}`);
  });
  const global = invocation.flags.global === true;
  const { section, source } = await withSettings(invocation.hostOptions(), id, async (settings) => {
    await settings.set({ [key]: given ?? (await valueFromPerson(await settings.get(key))) }, { global });
    return settings.get(key);
  });
  await refreshManifest(invocation);

  const isForProject = section === 'projectConfig' && !global;
  const where = isForProject ? ` in ${oneLine(String(invocation.projectPath))}` : '';
  if (invocation.flags.json) printJson({ plugin: id, key, section });
  else print(`${MARKS.good} Set ${style.bold(oneLine(key))} for ${oneLine(id)}${where}.`);
  if (isForProject && source !== 'project') logger.warn('It will count once this project is trusted. Run: tenon trust');
  if (global && source === 'project') logger.warn('This project has its own value, which is used here instead.');
  return EXIT.done;
}

async function valueFromPerson(setting: SettingView): Promise<string> {
  // `echo` and editors end with a line break that is not part of the value.
  const value = atTerminal()
    ? await askForSetting(setting)
    : decodeText(await buffer(process.stdin)).replace(/\r?\n$/, '');
  if (!value) throw new UsageError('No value was given. Type it at the prompt, pipe it in, or add it to the command.');
  return value;
}
