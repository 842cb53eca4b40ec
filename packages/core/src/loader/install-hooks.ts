import nodeModule from 'node:module';
import { once } from '../support/values.js';
import { ImportGraph } from './import-graph.js';
import { createModuleHooks } from './module-hooks.js';
import { hookRequire } from './require-hook.js';

const { registerHooks } = nodeModule as { registerHooks?: (hooks: ReturnType<typeof createModuleHooks>) => void };

/** Installs the module hook: a library host's one effect on the process. */
export const installHooks = once(async (): Promise<ImportGraph> => {
  const sdkUrl = new URL('./sdk.js', import.meta.url).href;
  const sdk = await import(sdkUrl);
  // The compiler imports this, and Node 20 cannot `require` it while a plugin's import of the same is under way.
  if (!registerHooks) await import('node:module');
  const graph = registerHooks ? inThread(sdkUrl, registerHooks) : offThread(sdkUrl);
  hookRequire(graph, sdk);
  return graph;
});

function inThread(sdkUrl: string, register: NonNullable<typeof registerHooks>): ImportGraph {
  const graph = new ImportGraph();
  register(createModuleHooks(sdkUrl, graph));
  return graph;
}

function offThread(sdkUrl: string): ImportGraph {
  const { MessageChannel } = process.getBuiltinModule('node:worker_threads');
  const { port1, port2 } = new MessageChannel();
  nodeModule.register(new URL('./hooks-thread.js', import.meta.url), {
    data: { sdkUrl, port: port2 },
    transferList: [port2],
  });
  return new ImportGraph(port1);
}
