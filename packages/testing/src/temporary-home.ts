import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TenonError } from '@tenon/core';
import { homeLayout, readPluginFolder } from '@tenon/core/internal';
import type { Plugin } from '@tenon/sdk';
import type { PluginUnderTest } from './api.js';

/** An empty home and project, and the plugins that a host there is to have. */
export class TemporaryHome {
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), 'tenon-testing-')));
  readonly path = join(this.#root, 'home');
  readonly project = join(this.#root, 'project');
  readonly definitions: Plugin[] = [];

  constructor() {
    mkdirSync(homeLayout.plugins(this.path), { recursive: true });
    mkdirSync(this.project);
  }

  /** Returns the plugin's id. A folder is linked in, and so loads as a user's plugin does. */
  add(plugin: PluginUnderTest): string {
    if (typeof plugin !== 'string' && !(plugin instanceof URL)) {
      if (!plugin?.name)
        throw new TypeError("testPlugin takes a plugin's folder, or its definition: the default export");
      this.definitions.push(plugin);
      return plugin.name;
    }
    const folder = String(plugin).startsWith('file:') ? fileURLToPath(plugin) : resolve(String(plugin));
    const { id, fault } = readPluginFolder(folder);
    if (fault) throw new TenonError(fault);
    const link = join(homeLayout.plugins(this.path), id);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, 'junction');
    return id;
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 5 });
  }
}
