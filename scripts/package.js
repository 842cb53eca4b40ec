// `npm run package` writes a tarball of each public package to release/; `npm run package -- DIR` writes to DIR.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pnpm } from './lib/pnpm.js';
import { setUp } from './lib/set-up.js';
import { packagesIn, readManifest, root } from './lib/workspace.js';

const [chosen] = process.argv.slice(2);
const destination = chosen ? resolve(process.env.INIT_CWD ?? '.', chosen) : join(root, 'release');

setUp();
// Tarballs of an earlier version would be caught by `npm install release/*.tgz`.
if (!chosen) rmSync(destination, { recursive: true, force: true });

// Unlike npm, pnpm resolves `workspace:` ranges, applies publishConfig and adds the workspace's LICENSE.
pnpm(['--filter=./packages/*', 'pack', '--pack-destination', destination], { quiet: true });
for (const { name, version } of packagesIn('packages').map(readManifest)) {
  console.log(join(destination, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`));
}
