import type { Options } from 'tsup';

/**
 * On import, proper-lockfile installs signal handlers (signal-exit) and patches `fs` (graceful-fs). A library host
 * must do neither, so it is bundled without them. A lock that an exit leaves behind goes stale and is taken over.
 */
const lockfileWithoutSideEffects: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'lockfile-without-side-effects',
  setup(build) {
    build.onResolve({ filter: /^(signal-exit|graceful-fs)$/ }, ({ path, importer }) =>
      importer.includes('proper-lockfile') ? { path, namespace: 'inert' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'inert' }, ({ path }) => ({
      contents: `module.exports = ${path === 'graceful-fs' ? "require('node:fs')" : '() => {}'};`,
    }));
  },
};

export const library: Options = {
  format: 'esm',
  target: 'node26',
  splitting: true,
  // scripts/declarations.js writes the declarations, before or after this build.
  clean: ['!**/*.d.ts'],
  removeNodeProtocol: false,
};

/** For a build that takes in CommonJS libraries, which expect `require` and `__filename`. */
export const withCommonJs: Options = {
  esbuildPlugins: [lockfileWithoutSideEffects],
  define: { __filename: 'import.meta.filename' },
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
};
