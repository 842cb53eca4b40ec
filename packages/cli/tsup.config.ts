import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { build, defineConfig, type Options } from 'tsup';
import { library, withCommonJs } from '../../tsup.shared';
import { asScripts } from './build/as-scripts';
import { PLUGIN_ENTRIES, writePluginManifests } from './build/bundled-plugins';
import { LAZY_ENTRIES, leanStart } from './build/lean-start';

// Core's loader finds `sdk` by name, beside itself.
const entry = {
  ...LAZY_ENTRIES,
  ...PLUGIN_ENTRIES,
  main: 'src/main.ts',
  sdk: '../core/src/loader/sdk.ts',
  'watchdog-thread': 'src/hook/watchdog-thread.ts',
  'lend-kit': 'src/lend-kit.ts',
  testing: '../testing/src/index.ts',
};

const esbuildOptions: Options['esbuildOptions'] = (options) => {
  options.conditions = ['@tenon/source', 'module'];
  // jsonc-parser's `main` is a UMD build, which cannot be bundled.
  options.mainFields = ['module', 'main'];
};

const loader: Options = {
  entry: { loader: 'src/start/loader.ts' },
  format: 'cjs',
  target: library.target,
  removeNodeProtocol: false,
  minify: true,
  config: false,
  silent: true,
  // Only in files of core that the loader does not use.
  define: { 'import.meta.url': 'undefined' },
  esbuildOptions,
};

// Everything but the native compiler is bundled: reading hundreds of small modules is most of a slow start.
export default defineConfig({
  ...library,
  ...withCommonJs,
  entry,
  esbuildPlugins: [...(withCommonJs.esbuildPlugins ?? []), ...leanStart],
  inject: ['build/clock.ts'],
  minify: true,
  // The loader gives each chunk its `require`.
  banner: {},
  async onSuccess() {
    await asScripts(Object.keys(entry));
    await build(loader);
    writePluginManifests();
    execSync('node ../console/web/build.js dist/web');
    // What `tenon plugin new` copies into a plugin: the test kit's tarball, and those of the packages that it needs.
    execSync(`pnpm --filter-prod "@tenon/testing..." pack --pack-destination "${resolve('dist/kit')}"`);
  },
  esbuildOptions,
});
