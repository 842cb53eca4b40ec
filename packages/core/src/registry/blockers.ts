import type { Problem } from '@tenon/sdk';
import type { Guarded } from '../definition/outline.js';
import { problem, sentence } from '../problems.js';
import type { PluginRecord } from './plugin-record.js';
import type { Snapshot } from './snapshot.js';
import { guardReach } from './standing.js';

/** A reason to deny calls that no running guard has judged. */
export interface Blocker {
  problem: Problem;
  reach: Guarded;
  plugin?: PluginRecord;
}

/** Each required plugin that is not active, and each enabled guard that is down. */
export function blockersIn(snapshot: Snapshot): Blocker[] {
  const down = snapshot.inOrder([...snapshot.inState('failed'), ...snapshot.inState('skipped')]);
  const guards = down.flatMap((plugin) => downGuard(snapshot, plugin) ?? []);
  return [...guards, ...snapshot.circumstances.config.required.flatMap((id) => absentPlugin(snapshot, id) ?? [])];
}

function downGuard(snapshot: Snapshot, plugin: PluginRecord): Blocker | undefined {
  const { state, problems } = snapshot.statusOf(plugin);
  const reach = guardReach(plugin, snapshot.circumstances);
  if (!reach) return undefined;
  const causes = problems.map(({ message }) => sentence(message)).join(' ');
  const tools = reach.tools === true ? 'calls' : reach.tools.length > 0 && `calls to ${reach.tools.join(', ')}`;
  const texts = [
    reach.messages ? 'messages' : reach.gatewayMessages && 'messages from channels',
    reach.responses && 'responses',
  ];
  const calls = [tools, ...texts].filter(Boolean).join(' and ');
  const message = `The guard ${plugin.id} ${state === 'failed' ? 'failed' : 'was skipped'}, so ${calls} are denied. ${causes}`;
  const hint = `There are two ways out: fix it (see: tenon doctor), or disable it (run: tenon plugin disable ${plugin.id}).`;
  return { plugin, reach, problem: problem('guard_down', message, hint) };
}

function absentPlugin(snapshot: Snapshot, id: string): Blocker | undefined {
  const plugin = snapshot.named(id);
  const status = plugin && snapshot.statusOf(plugin);
  if (status?.state === 'active') return undefined;
  const message = `The config requires the plugin ${id}, which is ${status?.state ?? 'not installed'}, so calls are denied`;
  const hint = status?.problems[0]?.hint ?? 'Install it, or take it out of "require".';
  return { plugin, reach: { tools: true }, problem: problem('required_plugin', message, hint) };
}
