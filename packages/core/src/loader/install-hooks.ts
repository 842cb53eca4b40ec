import { registerHooks } from 'node:module';
import { once } from '../support/values.js';
import { ImportGraph } from './import-graph.js';
import { createModuleHooks } from './module-hooks.js';
import { hookRequire } from './require-hook.js';

/** Installs the module hook: a library host's one effect on the process. */
export const installHooks = once(async (): Promise<ImportGraph> => {
  const sdkUrl = new URL('./sdk.js', import.meta.url).href;
  const sdk = await import(sdkUrl);
  const graph = new ImportGraph();
  registerHooks(createModuleHooks(sdkUrl, graph));
  hookRequire(graph, sdk);
  return graph;
});
