import { createHost, type Host, type HostOptions } from '@tenon/core';
import { linkedController } from '@tenon/core/internal';

/** Starts a host, which `interrupt` ends only while it is starting. After that, closing it is up to the command. */
export function startHost(options: HostOptions, interrupt: AbortSignal): Promise<Host> {
  const { controller, unlink } = linkedController(interrupt);
  return createHost({ ...options, signal: controller.signal }).finally(unlink);
}
