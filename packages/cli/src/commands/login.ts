import { buffer } from 'node:stream/consumers';
import type { BlockInfo } from '@tenon/core';
import { decodeText, explain, withSettings } from '@tenon/core/internal';
import { keyOf } from '../agent/provider-key.js';
import { type Invocation, UsageError } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { askForText, atTerminal } from '../prompts.js';
import { refreshManifest } from '../refresh-manifest.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const { plugin, credential } = await keyOf(invocation, name);
  const typed = atTerminal()
    ? await askForText(`Your key for ${name}`, { secret: true })
    : decodeText(await buffer(process.stdin));
  const key = typed.trim();
  if (!key) throw new UsageError('No key was given. Type it at the prompt, or pipe it in.');
  if (/[\r\n]/.test(key)) throw new UsageError('That is more than one line. Give the key alone.');

  const provider = await withSettings(invocation.hostOptions(), plugin, async (settings, host) => {
    await settings.set({ [credential]: key });
    return host.listBlocks('provider').find((known) => known.name === name);
  });
  await refreshManifest(invocation);
  if (invocation.flags.json) printJson({ provider: name, plugin, key: credential });
  else print(`${MARKS.good} Stored your key for ${style.bold(name)}.`, ...(provider ? [nextStep(provider)] : []));
  return EXIT.done;
}

function nextStep({ name, selected, problems: [problem] }: BlockInfo): string {
  if (problem) return oneLine(explain(problem));
  return selected ? 'To begin, run: tenon chat' : `To switch to it, run: tenon use provider ${name}`;
}
