import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeThrown } from '../problems.js';
import { withDeadline } from '../support/deadline.js';
import { isFile, isOwnFile } from '../support/paths.js';
import { isRecord } from '../support/values.js';
import { envReadBy, watchEnv } from './env-reads.js';
import { installHooks } from './install-hooks.js';
import { specifierFor } from './module-hooks.js';
import { addOwner } from './require-hook.js';
import { stampOf } from './stamp.js';
import { findSyntaxError } from './typescript.js';

/** Everything that an import depended on, as fingerprints. */
export interface Inputs {
  files: Record<string, string>;
  env: Record<string, string>;
}

export type Imported = ({ exported: unknown } | { thrown: unknown } | { timedOut: true }) & {
  inputs: Inputs;
  /** The stamps of its own files that it has imported so far. A handler's `import()` adds to them. */
  ownFiles(): Inputs['files'];
};

export interface PluginPackage {
  dir: string;
  entry: string;
  dependencies: readonly string[];
}

// Two copies of core in one process must not hand out the same version.
const COPY = Math.random().toString(36).slice(2, 6);
let imports = 0;
const lastImportOf = new Map<string, { specifier: string; ownsAll: boolean }>();
const inFlight = new Set<Promise<Imported>>();

/** Runs a plugin's own files afresh, and returns its default export or its failure. */
export async function importPlugin(plugin: PluginPackage, timeoutMs: number): Promise<Imported> {
  const attempt = importOnce(plugin, timeoutMs);
  inFlight.add(attempt);
  const imported = await attempt.finally(() => inFlight.delete(attempt));
  // Node cannot `require` an ES module that another plugin is importing at that moment.
  if (!('thrown' in imported) || !describeThrown(imported.thrown).includes('not yet fully loaded')) return imported;
  await Promise.all(inFlight);
  return importOnce(plugin, timeoutMs);
}

async function importOnce({ dir, entry, dependencies }: PluginPackage, timeoutMs: number): Promise<Imported> {
  const graph = await installHooks();
  const last = lastImportOf.get(dir);
  const known = [...graph.filesFrom(last?.specifier ?? '')];
  // Node keeps a dependency for good. Once one has changed on disk, only a private copy of them all is up to date.
  const ownsAll = last?.ownsAll || known.some(([path, stamp]) => !isOwnFile(dir, path) && stamp !== stampOf(path));
  const request = { dir, entry, ownsAll, version: `${COPY}${++imports}` };
  addOwner(request);
  const specifier = specifierFor(request);
  lastImportOf.set(dir, { specifier, ownsAll });

  // pnpm upgrades a dependency by moving a link, and leaves the old files as they were.
  const packageFiles = [dir, ...dependencies.map((name) => join(dir, 'node_modules', name))]
    .map((folder) => join(folder, 'package.json'))
    .map((path) => [path, stampOf(path)] as const);

  const stopWatching = watchEnv();
  const attempt = import(specifier).then(
    (namespace) => ({ exported: defaultExport(namespace) }),
    (thrown: unknown) => ({ thrown }),
  );
  const outcome = await withDeadline(attempt, timeoutMs).catch(() => ({ timedOut: true as const }));
  stopWatching();

  const files = graph.filesFrom(specifier);
  if ('thrown' in outcome && outcome.thrown instanceof SyntaxError) {
    const own = [...files.keys()].filter((path) => isOwnFile(dir, path) && isFile(path));
    outcome.thrown = findUtf16(own) ?? findSyntaxError(own) ?? outcome.thrown;
  }
  return {
    ...outcome,
    inputs: { files: Object.fromEntries([...packageFiles, ...files]), env: envReadBy(files.keys()) },
    ownFiles: () => Object.fromEntries([...graph.filesFrom(specifier)].filter(([path]) => isOwnFile(dir, path))),
  };
}

// Windows PowerShell saves files so, and Node's error shows only garbled text.
function findUtf16(paths: string[]): SyntaxError | undefined {
  const path = paths.find((each) => ['fffe', 'feff'].includes(readFileSync(each).toString('hex', 0, 2)));
  return path ? new SyntaxError(`${path} is saved as UTF-16, which Node cannot read. Save it as UTF-8`) : undefined;
}

// ES modules compiled to CommonJS keep theirs one level down.
function defaultExport({ default: exported }: { default?: unknown }): unknown {
  return isRecord(exported) && 'default' in exported ? exported.default : exported;
}
