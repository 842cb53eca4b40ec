// `npm run release:version` turns the changesets into versions and changelogs.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setUp } from './lib/set-up.js';
import { packagesIn, readManifest, root } from './lib/workspace.js';

function setVersion(folder, version) {
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ ...readManifest(folder), version }, null, 2)}\n`);
}

setUp({ commandOnly: true });
const cli = join(root, 'packages/cli');
// Until the first release the packages carry the version that it will have, and Changesets would count on from that.
if (!existsSync(join(cli, 'CHANGELOG.md'))) for (const folder of packagesIn('packages')) setVersion(folder, '0.0.0');
const changeset = join(root, 'node_modules/@changesets/cli/bin.js');
execFileSync(process.execPath, [changeset, 'version', '--allow-no-changes'], { cwd: root, stdio: 'inherit' });
// The root package is what a git URL installs.
setVersion(root, readManifest(cli).version);
