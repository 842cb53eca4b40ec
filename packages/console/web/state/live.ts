import { computed, signal } from '@preact/signals';
import type { ConsoleState, PluginCard } from '../../src/api.js';
import { Refused, request, stream } from './client.js';

const RETRY_MS = 1000;

export const state = signal<ConsoleState | undefined>(undefined);
export const connection = signal<'open' | 'lost' | 'unauthorised'>('open');

export const plugins = computed(() => state.value?.plugins ?? []);
export const isLive = computed(() => state.value?.live === true);
export const revision = computed(() => state.value?.revision);

/** Of several with one id, the one that counts. */
export function findPlugin(id: string, source?: string): PluginCard | undefined {
  const named = plugins.value.filter((plugin) => plugin.id === id && (!source || plugin.source === source));
  return named.find((plugin) => plugin.state !== 'shadowed') ?? named[0];
}

export function accept(next: ConsoleState): void {
  if (!state.value || next.revision > state.value.revision) state.value = next;
}

const nextVisibilityChange = () =>
  new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));

async function follow(signal: AbortSignal): Promise<void> {
  accept(await request('GET /api/state', { signal }));
  for await (const event of stream('GET /api/events', { signal })) {
    connection.value = 'open';
    if (event.type === 'state') accept(event.state);
  }
}

export async function stayLive(): Promise<void> {
  for (;;) {
    // A browser opens six connections to a host, so a tab that nobody looks at gives its own up.
    const hidden = new AbortController();
    const { signal } = hidden;
    document.addEventListener('visibilitychange', () => document.hidden && hidden.abort(), { signal });
    const refusal = await follow(signal).catch((thrown: unknown) => (thrown instanceof Refused ? thrown : undefined));
    if (refusal?.status === 401) {
      connection.value = 'unauthorised';
      return;
    }
    if (!signal.aborted) {
      hidden.abort();
      connection.value = 'lost';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (document.hidden) await nextVisibilityChange();
  }
}
