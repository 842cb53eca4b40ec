import type { ServeOptions, Serving } from '../api.js';
import type { AgentParts } from '../session.js';
import { Channels } from './channels.js';
import { Conversations } from './conversations.js';

const IDLE_MS = 15 * 60_000;

export async function serve(parts: AgentParts, options: ServeOptions): Promise<Serving> {
  const { signal, idleMs = IDLE_MS } = options;
  const { host } = parts;
  signal?.throwIfAborted();
  const conversations = new Conversations(parts, idleMs);
  const channels = new Channels(host, options.channels, (name, stopped) => conversations.gatewayFor(name, stopped));
  const stopFollowing = host.onStatesChanged(() => channels.sync());
  let closed: Promise<void> | undefined;
  const close = () => {
    signal?.removeEventListener('abort', close);
    stopFollowing();
    closed ??= channels.close().then(() => conversations.close());
    return closed;
  };
  signal?.addEventListener('abort', close);

  await channels.open();
  return {
    get channels() {
      return channels.running();
    },
    get refused() {
      return channels.refused();
    },
    close,
  };
}
