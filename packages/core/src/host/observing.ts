import fnv1a from '@sindresorhus/fnv1a';
import type { TenonEvent } from '@tenon/sdk';
import type { Runtime } from './runtime.js';
import type { Supervisor } from './supervisor.js';

/** Following what happens in a host. */
export interface Observing {
  /** Calls `listener` with each event, as it happens. Returns the function that stops it. */
  onEvent(listener: (event: TenonEvent) => void): () => void;
  /** Calls `listener` whenever `listTools()` has changed. Returns the function that stops it. */
  onToolsChanged(listener: () => void): () => void;
  /** Like `onEvent`, but only for changes to the plugins and their lists, which makes calls no dearer. */
  onChange(listener: (event: Exclude<TenonEvent, { call: unknown }>) => void): () => void;
  /** Calls `listener` whenever a plugin, its state or its settings may have changed. Returns the function that stops it. */
  onStatesChanged(listener: () => void): () => void;
  /** Changes when a plugin starts, stops or is replaced, and with its settings and the project. For comparing only. */
  revisionOf(id: string): string;
}

export function observingOf({ registry, events }: Runtime, supervisor: Supervisor): Observing {
  return {
    onEvent: (listener) => events.listen(listener, true),
    onToolsChanged: (listener) => events.listen(({ type }) => type === 'tools.changed' && listener(), false),
    onChange: (listener) => events.listen(listener as (event: TenonEvent) => void, false),
    onStatesChanged: (listener) => supervisor.observe(listener),
    revisionOf(id) {
      const { config, project } = registry.circumstances;
      const plugin = registry.current.named(id);
      const basis = [plugin?.instance?.serial, plugin && registry.settings.digest(plugin, config), project?.path];
      // Hashed, since the settings hold credentials.
      return fnv1a(JSON.stringify(basis), { size: 64 }).toString(36);
    },
  };
}
