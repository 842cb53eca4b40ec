// Turns the bundle's ES modules into the scripts that src/start/loader.ts runs. Each entry is also left as a module.
import { rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { type Plugin, rollup } from 'rollup';

/** A script has neither `import.meta` nor an `import()` that outlasts the code cache, so the loader passes both in. */
const fromTheLoader: Plugin = {
  name: 'from-the-loader',
  resolveImportMeta: (property) => (property ? `importMeta.${property}` : 'importMeta'),
  renderDynamicImport: ({ targetChunk }) => (targetChunk ? null : { left: 'importModule(', right: ')' }),
};

export async function asScripts(entries: readonly string[]): Promise<void> {
  const bundle = await rollup({
    input: Object.fromEntries(entries.map((name) => [name, `dist/${name}.js`])),
    external: (name, importer, isResolved) => importer !== undefined && !isResolved && !name.startsWith('.'),
    treeshake: false,
    plugins: [fromTheLoader],
  });
  const { output } = await bundle.write({
    dir: 'dist',
    format: 'cjs',
    exports: 'named',
    esModule: false,
    compact: true,
    hoistTransitiveImports: false,
    generatedCode: 'es2015',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
  });
  for (const file of bundle.watchFiles) rmSync(file);
  for (const chunk of output) {
    if (chunk.type === 'chunk' && chunk.isEntry) writeFileSync(`dist/${chunk.name}.js`, moduleFor(chunk));
  }
}

function moduleFor({ fileName, exports }: { fileName: string; exports: string[] }): string {
  const loader = `./${posix.relative(posix.dirname(fileName), 'loader.cjs')}`;
  return [
    `const { load } = process.getBuiltinModule('node:module').createRequire(import.meta.url)('${loader}');`,
    `const { ${exports.map((name, index) => `${name}: v${index}`).join(', ')} } = load('${fileName}');`,
    `export { ${exports.map((name, index) => `v${index} as ${name}`).join(', ')} };\n`,
  ].join('\n');
}
