import { findPlugins } from '@tenon/core';
import { fail, forgetPlugin, removeServer, storedServers } from '@tenon/core/internal';
import type { Invocation } from '../invocation.js';
import { storeOf } from '../mounting.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const { home, projectPath } = invocation;
  const store = storeOf(invocation);
  const twins = (await findPlugins({ home, projectPath })).filter(({ id }) => id === name);
  const elsewhere = twins.find(({ isServer }) => isServer);
  if (elsewhere && !storedServers(store).includes(name)) {
    const [owner] = name.split('/');
    if (owner !== name) fail('unknown_plugin', `${name} comes with ${owner}`, `Run: tenon plugin disable ${name}`);
    if (store.project) fail('unknown_plugin', `${name} is in your own config`, 'Leave out --in-project.');
    fail('unknown_plugin', `${name} is in the project's config`, 'Add --in-project.');
  }

  const file = await removeServer(store, name);
  // Its switch would otherwise apply to the next server of that name.
  if (!store.project && twins.length === 1) await forgetPlugin(home, name);
  if (invocation.flags.json) printJson({ id: name, file });
  else print(`${MARKS.good} Removed ${style.bold(oneLine(name))} from ${oneLine(file)}.`);
  return EXIT.done;
}
