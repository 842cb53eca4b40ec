import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initSync, parse } from 'cjs-module-lexer';

/** An ES module that requires a CommonJS file, and has the exports that Node would find in it. */
export function facadeFor(path: string, required: string, code: string): string {
  initSync();
  const names = [...namesIn(path, code, new Set([path]))].filter(
    (name) => name !== 'default' && name !== 'module.exports',
  );
  return [
    `const { createRequire } = process.getBuiltinModule('node:module');`,
    `const all = createRequire(import.meta.url)(${JSON.stringify(required)});`,
    `const get = (name) => { try { return all[name]; } catch {} };`,
    `export { all as default, all as 'module.exports' };`,
    ...names
      .map((name) => JSON.stringify(name))
      .map((name, i) => `const _${i} = get(${name}); export { _${i} as ${name} };`),
  ].join('\n');
}

function namesIn(path: string, code: string, seen: Set<string>): Set<string> {
  // The lexer would take a byte order mark for part of the first word.
  const { exports, reexports } = unlessItFails(() => parse(code.trimStart())) ?? { exports: [], reexports: [] };
  const passedOn = reexports.flatMap((specifier) => {
    const file = unlessItFails(() => createRequire(path).resolve(specifier));
    if (!file || !/\.c?js$/.test(file) || seen.has(file)) return [];
    return [...namesIn(file, readFileSync(file, 'utf8'), seen.add(file))];
  });
  return new Set([...exports, ...passedOn]);
}

// Running the file gives the better error.
function unlessItFails<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
