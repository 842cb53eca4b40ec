import type { SelectableKind } from '@tenon/sdk';
import { editConfig } from '../config/edit-config.js';
import { projectConfigPath } from '../config/layer.js';
import type { Runtime } from '../host/runtime.js';
import { fail } from '../problems.js';
import { holdsHome } from '../project/find-project.js';
import { homeLayout } from '../storage/home.js';
import { activate } from './handles.js';

export interface SelectOptions {
  /** Stores it in the project's config, and not the user's. */
  inProject?: boolean;
  /** For a provider, the model to use with it from now on. */
  model?: string;
}

/** Selects a block, once it has shown that it can be used. `undefined` goes back to the default. */
export async function select(
  runtime: Runtime,
  kind: SelectableKind,
  name: string | undefined,
  { inProject, model }: SelectOptions,
): Promise<void> {
  const { home, option } = runtime;
  if (name !== undefined) await activate(runtime, kind, { name });
  const models = kind === 'provider' && name !== undefined && model !== undefined ? { [name]: model } : {};
  const file = inProject ? projectFile(runtime) : home && homeLayout.config(home);
  if (file) {
    const modelEdits = Object.entries(models).map(([key, value]): [string[], string] => [['models', key], value]);
    await editConfig(file, [[['use', kind], name], ...modelEdits]);
  }
  // A value in the option would otherwise go on hiding the one just stored.
  option.use = { ...option.use, [kind]: file ? undefined : name };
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
