// Writes every package's declarations. One run of the compiler serves them all: a run for each package would read the
// SDK, zod and Node's types again each time.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, isAbsolute, join, posix } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { packagesIn, root, typedEntries } from './lib/workspace.js';

const emitted = mkdtempSync(join(tmpdir(), 'tenon-declarations-'));
process.on('exit', () => rmSync(emitted, { recursive: true, force: true }));

function emit() {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const args = [tsc, '--project', 'tsconfig.declarations.json', '--outDir', emitted];
  if (spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' }).status !== 0) process.exit(1);
}

/** Leaves one file for each entry, with only what the entry exports. */
async function bundle(folder) {
  const entries = typedEntries(folder);
  if (entries.length === 0) return;
  const input = entries.map(({ source, types }) => [
    posix.relative('dist', types).replace(/\.d\.ts$/, ''),
    join(emitted, basename(folder), source.replace(/\.ts$/, '.d.ts')),
  ]);
  const bundled = await rollup({
    input: Object.fromEntries(input),
    external: (name) => !name.startsWith('.') && !isAbsolute(name),
    treeshake: { moduleSideEffects: false },
    plugins: [dts()],
    onwarn(warning) {
      if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
    },
  });
  const dir = join(folder, 'dist');
  for (const file of existsSync(dir) ? readdirSync(dir, { recursive: true }) : []) {
    if (file.endsWith('.d.ts')) rmSync(join(dir, file));
  }
  await bundled.write({ dir, entryFileNames: '[name].d.ts', chunkFileNames: 'shared-[hash].d.ts' });
}

emit();
for (const folder of packagesIn('packages')) await bundle(folder);
