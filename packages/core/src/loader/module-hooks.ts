import { readFileSync } from 'node:fs';
import type { LoadHookSync, ResolveHookContext, ResolveHookSync } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isFile, isOwnFile } from '../support/paths.js';
import { facadeFor } from './commonjs-facade.js';
import type { ImportGraph } from './import-graph.js';
import { owns, type PluginImport, versioned } from './plugin-import.js';
import { stampOf } from './stamp.js';
import { compile, isTypeScript, typeScriptTarget } from './typescript.js';

const SCHEME = 'tenon-plugin:';

export const specifierFor = (request: PluginImport): string => SCHEME + encodeURIComponent(JSON.stringify(request));

/** The hooks touch only modules that a plugin's entry leads to. The rest of the process passes straight through. */
export function createModuleHooks(sdkUrl: string, graph: ImportGraph) {
  // Each module in scope. For a plugin's own files, the import that they belong to.
  const scope = new Map<string, PluginImport | undefined>();
  const latestIn = new Map<string, PluginImport>();

  function admit(from: string, fileUrl: string, owner: PluginImport | undefined): string {
    const url = owner ? versioned(fileUrl, owner) : fileUrl;
    const path = fileURLToPath(url);
    scope.set(url, owner);
    // Stamped before it is read, so that an edit in between spoils the cache entry rather than hides in it.
    graph.add({ from, to: url, path, stamp: stampOf(path) });
    return url;
  }

  // A plugin depends on a file that it tried to import even while there is none.
  function noteIfAbsent(from: string, url: URL): void {
    const written = fileURLToPath(url);
    if (isFile(written)) return;
    for (const path of new Set([written, written.replace(/(\.([cm]?)[jt]s)?$/, '.$2ts'), `${written}.js`])) {
      graph.add({ from, to: `${from} ${path}`, path, stamp: stampOf(path) });
    }
  }

  const resolve: ResolveHookSync = (specifier, context, next) => {
    if (specifier.startsWith(SCHEME)) {
      const request: PluginImport = JSON.parse(decodeURIComponent(specifier.slice(SCHEME.length)));
      latestIn.set(request.dir, request);
      return { url: admit(specifier, pathToFileURL(request.entry).href, request), shortCircuit: true };
    }
    const parent = context.parentURL;
    if (!parent?.startsWith('file:') || isRequire(context)) return next(specifier, context);
    // A module that `require` loaded is known by its path, and can still call `import()`.
    const importer = fileURLToPath(parent);
    const isInScope = scope.has(parent);
    if (!isInScope && !graph.has(importer)) return next(specifier, context);
    const owner = isInScope ? scope.get(parent) : [...latestIn.values()].find(({ dir }) => isOwnFile(dir, importer));
    const from = isInScope ? parent : owner ? versioned(parent, owner) : importer;
    if (specifier === '@tenon/sdk') return { url: sdkUrl, shortCircuit: true };

    const target = typeScriptTarget(specifier, importer);
    if (!target && specifier.startsWith('.') && owner) noteIfAbsent(from, new URL(specifier, parent));
    const resolved = next(target ? pathToFileURL(target).href : specifier, context);
    if (!resolved.url.startsWith('file:')) return resolved;
    const path = fileURLToPath(resolved.url);
    const isOwn = owner && owns(owner, path, specifier, importer);
    const url = admit(from, resolved.url, isOwn ? owner : undefined);
    // TypeScript lets an author import JSON with no attribute.
    const isJson = path.endsWith('.json') && isTypeScript(importer);
    return { ...resolved, url, ...(isJson && { importAttributes: { type: 'json' } }) };
  };

  const load: LoadHookSync = (url, context, next) => {
    const path = scope.has(url) ? fileURLToPath(url) : '';
    const isOwn = scope.get(url) !== undefined;
    const asModule = (source: string) => ({ format: 'module', source, shortCircuit: true });
    if (isTypeScript(path)) {
      const { code, isCommonJs } = compile(path);
      return asModule(isCommonJs ? facadeFor(path, isOwn ? url : path, code) : code);
    }
    if (!isOwn) return next(url, context);
    // Node would take a CommonJS file from its own cache, whatever version the URL has.
    const loaded = next(url, context);
    return loaded.format === 'commonjs' ? asModule(facadeFor(path, url, readFileSync(path, 'utf8'))) : loaded;
  };

  return { resolve, load };
}

// `require` has its own half of the hook, since these cannot give each import a CommonJS cache of its own.
const isRequire = (context: ResolveHookContext) => [...context.conditions].includes('require');
