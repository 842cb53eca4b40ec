import { projectAt } from '../project/find-project.js';
import type { ReloadReport } from '../reload/reloader.js';
import { type PluginSettings, settingsOf } from '../settings/plugin-settings.js';
import type { Runtime } from './runtime.js';
import type { Supervisor } from './supervisor.js';

/** Changing a running host. */
export interface Managing {
  settings(id: string): PluginSettings;
  setFact(name: string): void;
  clearFact(name: string): void;
  /** Imports and starts one plugin now, or every plugin. `plugins()` then shows how that went. */
  start(id?: string): Promise<void>;
  /** Reads the config again, loads new plugins, unloads removed ones and replaces changed ones. */
  reload(): Promise<ReloadReport>;
  /** Moves to another project's plugins and settings. They count if the user trusts it, or if `trust` is true. */
  switchProject(path: string, options?: { trust?: boolean }): Promise<ReloadReport>;
  /** Cancels running calls, delivers the last events, and shuts the plugins down. */
  close(): Promise<void>;
}

export function managingOf(runtime: Runtime, supervisor: Supervisor): Managing {
  const { registry, surveyor, builtIn } = runtime;
  return {
    settings: (id) => settingsOf(id, runtime),
    setFact: (name) => registry.facts.set(name, builtIn),
    clearFact: (name) => registry.facts.clear(name),
    start: (id) => supervisor.start(id),
    reload: () => supervisor.reload({ thorough: true }),
    async switchProject(path, { trust = false } = {}) {
      const project = projectAt(path);
      if (trust) surveyor.vouchFor(project);
      return supervisor.reload({ project });
    },
    close: supervisor.close,
  };
}
