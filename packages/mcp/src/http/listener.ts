import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describeThrown, fail } from '@tenon/core/internal';

export async function addressOf(name: string): Promise<string> {
  const found = name ? await lookup(name).catch(() => undefined) : undefined;
  return found?.address ?? fail('listen_failed', `"${name}" has no address`, 'Give --host an address of this machine.');
}

/** Returns the port, which the system picks if `port` is 0. */
export async function listen(server: Server, address: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    fail('listen_failed', describeThrown(error), 'Choose another --port or --host; --port 0 picks a free port.');
  }
  return (server.address() as AddressInfo).port;
}
