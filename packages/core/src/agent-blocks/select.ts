import type { SelectableKind } from '@tenon/sdk';
import { editConfig } from '../config/edit-config.js';
import { projectConfigPath } from '../config/layer.js';
import { isShipped } from '../discovery/candidate.js';
import type { Runtime } from '../host/runtime.js';
import { fail } from '../problems.js';
import { holdsHome } from '../project/find-project.js';
import { homeLayout } from '../storage/home.js';
import { activate } from './handles.js';

export interface SelectOptions {
  /** Stores it in the project's config, and not the user's. */
  inProject?: boolean;
  /** Stores nothing, so that it lasts as long as this host. */
  temporary?: boolean;
  /** For a provider, the model to use with it from now on. */
  model?: string;
}

/** Selects a block, once it has shown that it can be used. `undefined` goes back to the default. */
export async function select(
  runtime: Runtime,
  kind: SelectableKind,
  name: string | undefined,
  { inProject, temporary, model }: SelectOptions,
): Promise<void> {
  const { home, option, registry } = runtime;
  if (name !== undefined) await activate(runtime, kind, { name });
  const owner = name === undefined ? undefined : registry.current.blocks(kind).find(name)?.plugin;
  // Noted, so that a plugin that is installed later cannot take the selection by having the same name.
  const from = owner && !isShipped(owner.candidate) ? owner.id : undefined;
  const models = kind === 'provider' && name !== undefined && model !== undefined ? { [name]: model } : {};
  const file = !temporary && (inProject ? projectFile(runtime) : home && homeLayout.config(home));
  if (file) {
    const modelEdits = Object.entries(models).map(([key, value]): [string[], string] => [['models', key], value]);
    await editConfig(file, [[['use', kind], name], [['useFrom', kind], from], ...modelEdits]);
  }
  // A value in the option would otherwise go on hiding the one just stored.
  option.use = { ...option.use, [kind]: file ? undefined : name };
  option.useFrom = { ...option.useFrom, [kind]: file ? undefined : from };
  option.models = { ...option.models, ...models };
  if (file) for (const key of Object.keys(models)) delete option.models[key];
  runtime.refreshConfig();
}

function projectFile({ registry, home }: Runtime): string {
  const { project } = registry.circumstances;
  if (!project || holdsHome(project.path, home)) {
    fail('project_missing', 'There is no project here', 'Run this in a project, or pass --project DIR.');
  }
  if (!project.trusted) {
    fail('untrusted', `${project.path} is not trusted, so a selection there would not count`, 'Run: tenon trust');
  }
  return projectConfigPath(project.path);
}
