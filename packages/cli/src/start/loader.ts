// Runs the bundle's chunks as scripts. Node's module loaders take longer over them than the command's own work does,
// and cannot cache the functions that V8 compiles at their first call. See build/as-scripts.ts.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { CodeCache } from './code-cache.js';

const BUNDLE_URL = pathToFileURL(join(__dirname, '/')).href;
const loaded = new Map<string, object>();
let cache: CodeCache | undefined;

/** Runs the command. Its first word chooses the code cache, since each command runs other functions. */
export function start(command: string | undefined): void {
  cache = CodeCache.open(__dirname, command);
  load('main.cjs');
}

/** The exports of a chunk, named by its path in the bundle. */
export const load = (chunk: string): object => loadFile(join(__dirname, chunk));

function loadFile(file: string): object {
  const known = loaded.get(file);
  if (known) return known;
  const url = pathToFileURL(file).href;
  const folder = dirname(file);
  const source = `(function (exports, require, importMeta, importModule) {${readFileSync(file, 'utf8')}\n})`;
  const script = cache?.compile(url, source) ?? new Script(source, { filename: url });

  const exports = {};
  const requireFrom = (name: string) => (name.startsWith('.') ? loadFile(join(folder, name)) : require(name));
  script.runInThisContext()(exports, requireFrom, { url, filename: file, dirname: folder }, importModule);
  loaded.set(file, exports);
  return exports;
}

/** A chunk's `import()`. One of the bundle's own modules would only lead back here. */
async function importModule(specifier: string): Promise<object> {
  if (!specifier.startsWith(BUNDLE_URL)) return import(specifier);
  return loadFile(fileURLToPath(specifier).replace(/\.js$/, '.cjs'));
}
