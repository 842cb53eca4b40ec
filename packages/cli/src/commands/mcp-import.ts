import { TenonError } from '@tenon/core';
import { addServer, explain, serverNameFrom } from '@tenon/core/internal';
import { readClientConfig } from '@tenon/mcp/mount';
import type { Invocation } from '../invocation.js';
import { checkNameIsFree, listServers, serverJson, serverLines, storeOf } from '../mounting.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, file: string): Promise<number> {
  const store = storeOf(invocation);
  const added: string[] = [];
  const skipped: { name: string; reason: string }[] = [];
  for (const found of readClientConfig(file, { project: invocation.projectPath, forProject: Boolean(store.project) })) {
    if ('reason' in found) {
      skipped.push(found);
      continue;
    }
    const name = serverNameFrom(found.name);
    try {
      await checkNameIsFree(invocation, name);
      await addServer(store, name, found.entry);
      added.push(name);
    } catch (error) {
      if (!(error instanceof TenonError && error.code.startsWith('server_'))) throw error;
      skipped.push({ name: found.name, reason: explain(error.problem) });
    }
  }

  const servers = await listServers(invocation, added);
  const lines = [
    ...servers.flatMap(serverLines),
    ...skipped.map(({ name, reason }) => `${MARKS.off} Skipped ${style.bold(oneLine(name))}: ${oneLine(reason)}`),
  ];
  if (servers.length > 0) lines.push('Remove them from that file, or its client will still call them past the guards.');
  if (invocation.flags.json) printJson({ added: servers.map(serverJson), skipped });
  else print(...(lines.length > 0 ? lines : [`${oneLine(file)} has no servers.`]));
  return EXIT.done;
}
