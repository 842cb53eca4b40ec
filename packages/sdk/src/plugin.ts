import type { Channel } from './channel.js';
import type { AnyCommand } from './command.js';
import type { Compactor } from './compactor.js';
import type { Hooks } from './hooks.js';
import type { Memory } from './memory.js';
import type { Mode } from './mode.js';
import type { AnyPrompt } from './prompt.js';
import type { Provider } from './provider.js';
import type { Requirement } from './requirement.js';
import type { Resource } from './resource.js';
import type { SettingShapes } from './settings.js';
import type { AnyTool } from './tool.js';
import type { Transcriber } from './transcriber.js';
import type { Ui } from './ui.js';

export const CATEGORIES = ['integration', 'migration', 'export'] as const;

export const UI_CATEGORIES = [
  'communications',
  'development',
  'project-management',
  'financial',
  'data-storage',
  'export-reporting',
] as const;

export const TIERS = ['free', 'pro'] as const;

export type Tier = (typeof TIERS)[number];
export type Category = (typeof CATEGORIES)[number];
export type UiCategory = (typeof UI_CATEGORIES)[number];

export type PluginState = 'active' | 'disabled' | 'untrusted' | 'locked' | 'skipped' | 'failed' | 'shadowed';

/** What is wrong, and what to do about it. */
export interface Problem {
  code: string;
  message: string;
  hint: string;
}

export interface Plugin {
  /** The package's name wins over this one. */
  name: string;
  title?: string;
  /** Default: package.json's, as for `version` and `author`. */
  description?: string;
  version?: string;
  author?: string;
  category?: Category;
  uiCategory?: UiCategory;
  /** A `pro` plugin is locked without a licence. Default: `free`. */
  tier?: Tier;
  /** While one is unmet, the whole plugin is skipped. */
  requirements?: readonly Requirement[];
  /** What `defineSettings` made. */
  settings?: { readonly shapes: SettingShapes };
  tools?: readonly AnyTool[];
  resources?: readonly Resource[];
  prompts?: readonly AnyPrompt[];
  commands?: readonly AnyCommand[];
  providers?: readonly Provider[];
  modes?: readonly Mode[];
  compactors?: readonly Compactor[];
  transcribers?: readonly Transcriber[];
  memories?: readonly Memory[];
  channels?: readonly Channel[];
  hooks?: Hooks;
  /** What it adds to the console. */
  ui?: Ui;
}

/**
 * Defines a plugin. Make it the default export of the package's entry.
 *
 * @example
 * export default definePlugin({
 *   name: 'no-force-push',
 *   hooks: {
 *     onToolCall: ({ call }) =>
 *       String(call.input.command).includes('push --force') ? { action: 'deny', reason: 'No force pushes.' } : undefined,
 *   },
 * });
 */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}
