import { unlessAborted } from '../support/signals.js';
import { type AgentSupport, agentSupportOf } from './agent-support.js';
import { type Calling, callingOf } from './calling.js';
import { type Inventory, inventoryOf } from './inventory.js';
import { type Judging, judgingOf } from './judging.js';
import { type Managing, managingOf } from './managing.js';
import { type Observing, observingOf } from './observing.js';
import type { HostOptions } from './options.js';
import { Runtime } from './runtime.js';
import { Supervisor } from './supervisor.js';

export interface Host extends Inventory, Calling, Judging, AgentSupport, Observing, Managing {}

/**
 * Starts a host.
 *
 * @example
 * const host = await createHost({ plugins: [notes, guard] });
 * const result = await host.callTool('find_notes', { word: 'tenon' });
 * await host.close();
 */
export async function createHost(options: HostOptions = {}): Promise<Host> {
  const { signal, startup = 'eager' } = options;
  const runtime = await Runtime.assemble(options, () => host);
  const supervisor = new Supervisor(runtime, startup === 'eager');
  // Assigned, since a spread would freeze the inventory's getter at its first value.
  const host: Host = Object.assign(inventoryOf(runtime), {
    ...callingOf(runtime),
    ...judgingOf(runtime),
    ...agentSupportOf(runtime),
    ...observingOf(runtime, supervisor),
    ...managingOf(runtime, supervisor),
  });

  try {
    signal?.throwIfAborted();
    await unlessAborted(supervisor.open(), signal);
  } catch (error) {
    await supervisor.close();
    throw error;
  }
  signal?.addEventListener('abort', supervisor.close, { once: true });
  return host;
}
