// What keeps the bundle from loading, at every start, code that most runs never use.
import { builtinModules } from 'node:module';
import type { Options } from 'tsup';
import { z } from 'zod';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** The chunks that the stand-ins below load at first use. */
export const LAZY_ENTRIES = {
  'json-schema-validator': 'build/lazy/json-schema-validator.ts',
  'zod3-converter': 'build/lazy/zod3-converter.ts',
  'zod-locales': 'build/lazy/zod-locales.ts',
  'mcp-server': '../mcp/src/server.ts',
};

/** An `import` of a Node module reads every one of its lazy getters, and so loads dozens of others. */
const builtinsByName: Plugin = {
  name: 'builtins-by-name',
  setup(build) {
    const filter = new RegExp(`^(node:)?(${builtinModules.join('|')})$`);
    build.onResolve({ filter }, ({ path, kind, importer }) =>
      // A module for each importer, so that each keeps only the names that it uses.
      kind === 'import-statement'
        ? { path: path.replace('node:', ''), suffix: `?${importer}`, namespace: 'builtin', sideEffects: false }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => {
      const names = Object.keys(process.getBuiltinModule(`node:${path}`) ?? {}).filter(
        (name) => /^[a-z]\w*$/i.test(name) && name !== 'default',
      );
      const lines = names.map(
        (name, i) => `const v${i} = /* @__PURE__ */ (() => m.${name})(); export { v${i} as ${name} };`,
      );
      return {
        contents: `const m = /* @__PURE__ */ process.getBuiltinModule('node:${path}'); export default m;\n${lines.join('\n')}`,
      };
    });
  },
};

function standIn(name: string, specifier: RegExp, importer: RegExp, contents: () => string): Plugin {
  return {
    name,
    setup(build) {
      build.onResolve({ filter: specifier }, (args) =>
        importer.test(args.importer) ? { path: name, namespace: name } : undefined,
      );
      build.onResolve({ filter: /\.cjs$/, namespace: name }, () => ({ external: true }));
      build.onLoad({ filter: /./, namespace: name }, () => ({ contents: contents() }));
    },
  };
}

const chunk = (name: keyof typeof LAZY_ENTRIES) => `require('./${name}.cjs')`;

const atFirstUse = (builtin: string) =>
  `module.exports = new Proxy({}, { get: (_, name) => process.getBuiltinModule('node:${builtin}')[name] });`;

/** These CommonJS libraries each export one function, which may have methods, and build tables of patterns as they load. */
const runAtFirstCall: Plugin = {
  name: 'run-at-first-call',
  setup(build) {
    build.onResolve({ filter: /^(semver\/(functions|ranges)\/\w+|picomatch\/posix)\.js$/ }, (args) =>
      args.kind === 'import-statement'
        ? { path: args.path, namespace: 'first-call', pluginData: args.resolveDir, sideEffects: false }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'first-call' }, ({ path, pluginData }) => ({
      contents: `export default /* @__PURE__ */ new Proxy((...args) => require('${path}')(...args), {
        get: (_, name) => require('${path}')[name],
      });`,
      resolveDir: pluginData,
    }));
  },
};

export const leanStart: Plugin[] = [
  // Commander needs the first only for subcommands that are programs of their own, and isexe the second only if async.
  standIn('lazy-child-process', /^node:child_process$/, /[\\/]commander[\\/]/, () => atFirstUse('child_process')),
  standIn('lazy-fs-promises', /^node:fs\/promises$/, /[\\/]isexe[\\/]/, () => atFirstUse('fs/promises')),
  // The MCP server needs Ajv only to check an elicited answer.
  standIn(
    'lazy-ajv',
    /^@modelcontextprotocol\/server\/_shims$/,
    /./,
    () =>
      `const current = globalThis.process; export { current as process };
     export class DefaultJsonSchemaValidator {
       #loaded;
       getValidator(schema) { return (this.#loaded ??= new (${chunk('json-schema-validator')}.Validator)()).getValidator(schema); }
     }`,
  ),
  // A chunk takes in all that its index file exports, and this export would bring the MCP SDK to every `serve`.
  standIn(
    'lazy-mcp-server',
    /^\.\/server\.js$/,
    /[\\/]mcp[\\/]src[\\/]index\.ts$/,
    () => `export const createMcpServer = (...args) => ${chunk('mcp-server')}.createMcpServer(...args);`,
  ),
  // It brings all of zod 3, which few plugins use.
  standIn(
    'lazy-zod3',
    /^zod-to-json-schema$/,
    /[\\/]schema[\\/]zod3\.ts$/,
    () =>
      `export let ignoreOverride;
     export function zodToJsonSchema(...args) {
       const loaded = ${chunk('zod3-converter')};
       ignoreOverride = loaded.ignoreOverride;
       return loaded.zodToJsonSchema(...args);
     }`,
  ),
  // Translations of error messages are over half of zod.
  standIn('lazy-locales', /\/locales\/index\.js$/, /[\\/]zod[\\/]v4[\\/]/, () =>
    Object.keys(z.locales)
      .map((name) => `export const ${name} = () => ${chunk('zod-locales')}.${name}();`)
      .join('\n'),
  ),
  runAtFirstCall,
  builtinsByName,
];
