// The module hook's other half: gives plugins' `require` the host's SDK and TypeScript, and records what it loads.
//
// Nothing is ever evicted from Node's cache, since any other plugin, or this one's last version, may still be using it.
// Each import keeps the files that it runs afresh in a cache of its own.
import Module, { createRequire, isBuiltin } from 'node:module';
import { dirname, isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import callsites from 'callsites';
import { isOwnFile } from '../support/paths.js';
import type { ImportGraph } from './import-graph.js';
import { owns, type PluginImport, versioned, versionIn } from './plugin-import.js';
import { stampOf } from './stamp.js';
import { compile, isTypeScript, typeScriptTarget } from './typescript.js';

type Cache = Record<string, Module | undefined>;
type Owner = PluginImport & { cache: Cache };

const { cache: shared } = createRequire(import.meta.url);
const owners = new Map<string, Owner>();

// Node has no public way to run a CommonJS module outside its cache; these are what every transpiling loader uses.
type Loadable = Module & { _compile(code: string, path: string): void; load(path: string): void };
const internals = Module as unknown as { _nodeModulePaths(dir: string): string[] };

const latestOwnerOf = (file: string) => [...owners.values()].findLast(({ dir }) => isOwnFile(dir, file));
const nameOf = (file: string, owner: Owner | undefined) => (owner ? versioned(pathToFileURL(file).href, owner) : file);

/** Call it before an import begins. */
export function addOwner(request: PluginImport): void {
  owners.set(request.version, { ...request, cache: {} });
}

export function hookRequire(graph: ImportGraph, sdk: object): void {
  const original = Module.prototype.require;

  function requireFrom(parent: Module, specifier: string, owner: Owner | undefined): unknown {
    if (typeof specifier !== 'string' || isBuiltin(specifier)) return original.call(parent, specifier);
    if (specifier === '@tenon/sdk') return sdk;
    const importer = parent.filename;
    const path = typeScriptTarget(specifier, importer) ?? createRequire(importer).resolve(specifier);
    // A library that is handed a plugin's file to load is shared, so the file counts as required by that plugin's entry.
    const lender = !owner && isAbsolute(specifier) ? latestOwnerOf(path) : undefined;
    if (lender && !isOwnFile(lender.dir, importer) && owns(lender, path, specifier, importer)) {
      graph.add({ from: nameOf(lender.entry, lender), to: nameOf(path, lender), path, stamp: stampOf(path) });
      return load(path, parent, lender);
    }
    const isOwn = owner !== undefined && owns(owner, path, specifier, importer);
    graph.add({
      from: nameOf(importer, owner),
      to: nameOf(path, isOwn ? owner : undefined),
      path,
      stamp: stampOf(path),
    });
    if (isOwn) return load(path, parent, owner);
    return isTypeScript(path) ? load(path, parent, undefined) : original.call(parent, path);
  }

  function load(path: string, parent: Module, owner: Owner | undefined): unknown {
    const cache = owner?.cache ?? shared;
    // Deleting a JSON file from `require.cache` is the usual way to have it read again.
    const isData = owner !== undefined && path.endsWith('.json') && isOwnFile(owner.dir, path);
    const known = isData && !shared[path] ? undefined : cache[path];
    if (known) return known.exports;
    const module = new Module(path, parent) as Loadable;
    if (owner) module.require = (specifier) => requireFrom(module, specifier, owner);
    cache[path] = module;
    try {
      if (isTypeScript(path)) runTypeScript(module, path);
      else module.load(path);
    } catch (error) {
      delete cache[path];
      throw error;
    }
    if (isData) shared[path] = module;
    return module.exports;
  }

  Module.prototype.require = function (this: Module | undefined, specifier: string) {
    const from = this?.filename;
    if (!from || typeof specifier !== 'string') return original.call(this, specifier);
    // An `import` of a CommonJS file comes here, with the file's URL.
    if (specifier.startsWith('file:')) {
      const owner = owners.get(versionIn(specifier));
      return owner ? load(fileURLToPath(specifier), this, owner) : original.call(this, specifier);
    }
    if (isBuiltin(specifier) || !graph.has(from)) return original.call(this, specifier);
    return requireFrom(this, specifier, shared[from] === this ? undefined : ownerOfCaller(from));
  };
}

function runTypeScript(module: Loadable, path: string): void {
  module.filename = path;
  module.paths = internals._nodeModulePaths(dirname(path));
  module._compile(compile(path).code, path);
  module.loaded = true;
}

/** `createRequire` drops the version from an ES module's URL. The stack has it, unless `require` was handed on. */
function ownerOfCaller(file: string): Owner | undefined {
  const { href } = pathToFileURL(file);
  const caller = callsites()
    .map((site) => site.getFileName())
    .find((url) => url?.split('?')[0] === href);
  return caller ? owners.get(versionIn(caller)) : latestOwnerOf(file);
}
