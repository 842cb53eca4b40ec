import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { execaNode } from 'execa';
import { inc } from 'semver';
import { expect, test } from 'vitest';
import { packagesIn, readManifest, root } from '../../scripts/lib/workspace.js';
import { newFolder, tenonEnv } from '../packaging/outside.js';

const packages = packagesIn('packages').map((folder) => relative(root, folder));

function copyManifests() {
  const copy = newFolder();
  const inPackages = packages.flatMap((folder) => [join(folder, 'package.json'), join(folder, 'CHANGELOG.md')]);
  for (const path of ['package.json', 'pnpm-workspace.yaml', '.changeset', 'scripts', ...inPackages]) {
    if (existsSync(join(root, path))) cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}

test('the packages share a version, which starts at 0.1.0, and a new minor of the SDK forces no major', async () => {
  const copy = copyManifests();
  const release = async () => {
    const env = { ...tenonEnv(), TENON_SKIP_SETUP: '1' };
    await execaNode(join(copy, 'scripts/version.js'), { env, extendEnv: false });
    return [...new Set(['.', ...packages].map((folder) => readManifest(join(copy, folder)).version))];
  };

  const isReleased = existsSync(join(root, 'packages/cli/CHANGELOG.md'));
  const versions = await release();
  expect(versions).toEqual([isReleased ? expect.any(String) : '0.1.0']);

  writeFileSync(join(copy, '.changeset/next.md'), "---\n'@tenon/sdk': minor\n---\n\nAdd a hook.\n");
  expect(await release()).toEqual([inc(versions[0], 'minor')]);
  const changelogOf = (name) => readFileSync(join(copy, 'packages', name, 'CHANGELOG.md'), 'utf8');
  expect(changelogOf('sdk')).toContain('\n- Add a hook.');
  expect(changelogOf('core')).not.toContain('Updated dependencies');
  expect(readManifest(join(copy, 'packages/plugin-guard')).peerDependencies).toEqual({ '@tenon/sdk': '*' });
});

// npm packs a changelog only if it is listed.
test('every package ships its changelog', () => {
  expect(packages.filter((folder) => !readManifest(join(root, folder)).files.includes('CHANGELOG.md'))).toEqual([]);
});
