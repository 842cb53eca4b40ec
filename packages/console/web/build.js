// node web/build.js FOLDER
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';

const here = (path) => join(import.meta.dirname, path);
const OUT = resolve(process.argv[2]);
/** Each name that index.html uses, and the file that it is built from. */
const ENTRIES = { 'main.js': 'main.tsx', 'app.css': 'styles/app.css', 'logo.svg': 'logo.svg' };

rmSync(join(OUT, 'assets'), { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: here('.'),
  entryPoints: Object.values(ENTRIES),
  outdir: join(OUT, 'assets'),
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'copy' },
  bundle: true,
  minify: true,
  metafile: true,
  format: 'esm',
  target: ['chrome123', 'firefox128', 'safari17.5'],
});

let page = readFileSync(here('index.html'), 'utf8');
for (const [name, source] of Object.entries(ENTRIES)) {
  const [built] = Object.entries(metafile.outputs).find(([, { entryPoint, inputs }]) =>
    entryPoint ? entryPoint === source : source in inputs,
  );
  page = page.replace(`/assets/${name}`, `/assets/${basename(built)}`);
}
writeFileSync(join(OUT, 'index.html'), page);
