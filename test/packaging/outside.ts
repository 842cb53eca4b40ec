// What a user does in a folder outside the checkout.
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, expect } from 'vitest';
import { root } from '../../scripts/lib/workspace.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tenon-outside-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds `files`. An object is written as JSON. */
export function newFolder(files: Record<string, string | object> = {}) {
  const folder = mkdtempSync(join(scratch, 'folder '));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

/** All of the environment that Tenon gets. The package managers keep the real one, for the user's npm settings. */
export function tenonEnv() {
  const home = newFolder();
  return { PATH: process.env.PATH ?? '', HOME: home, USERPROFILE: home, TENON_HOME: join(home, '.tenon') };
}

export const npmInstall = (cwd: string, args: string[]) =>
  execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...args], { cwd });

export const newProject = (files = {}) => newFolder({ 'package.json': { private: true, type: 'module' }, ...files });

async function pack(cwd: string) {
  const destination = newFolder();
  const { stdout } = await execa('npm', ['pack', '--json', '--pack-destination', destination], { cwd });
  return join(destination, Object.values(JSON.parse(stdout))[0].filename);
}

/** A plugin that needs more than stripping types: it has an enum, and imports `units.ts` as `./units.js`. */
export const converter = {
  'package.json': {
    name: '@acme/tenon-plugin-convert',
    version: '1.0.0',
    type: 'module',
    plugin: { entry: './src/index.ts' },
    peerDependencies: { '@tenon/sdk': '*' },
    peerDependenciesMeta: { '@tenon/sdk': { optional: true } },
  },
  'src/units.ts': 'export enum Metres { km = 1000, mile = 1609.344 }',
  'src/index.ts': `
    import { definePlugin, defineTool, z } from '@tenon/sdk';
    import { Metres } from './units.js';

    export default definePlugin({
      name: '@acme/tenon-plugin-convert',
      tools: [defineTool({
        name: 'to_metres',
        description: 'Convert a distance to metres.',
        inputSchema: z.object({ amount: z.number(), unit: z.enum(['km', 'mile']) }),
        handler: ({ amount, unit }): string => amount * Metres[unit] + ' m',
      })],
    });`,
};

/** Tarballs of the converter and of the example guard. */
export const packPlugins = () =>
  Promise.all([newFolder(converter), join(root, 'examples/plugin-safe-shell')].map(pack));

/** Expects the `tenon` at this path to run a TypeScript plugin, and to obey a guard. */
export async function expectWorkingCommand(tenon: string) {
  const cwd = newProject();
  await npmInstall(cwd, await packPlugins());
  const options = { cwd, env: tenonEnv(), extendEnv: false, reject: false };
  const call = (tool: string, input: object) => execa(tenon, ['call', tool, JSON.stringify(input), '--trust'], options);
  expect(await call('to_metres', { amount: 2, unit: 'km' })).toMatchObject({ exitCode: 0, stdout: '2000 m' });
  expect(await call('preview_command', { command: 'rm -rf src' })).toMatchObject({ exitCode: 3 });
}

/** A git repository of the working tree as it is now, with nothing installed or built. */
export async function commitWorkingTree() {
  const repository = newFolder();
  const { stdout } = await execa('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: root,
  });
  for (const path of stdout.split('\0')) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(repository, path));
  }
  const git = execa({ cwd: repository, env: tenonEnv(), extendEnv: false });
  await git`git init`;
  await git`git add --all`;
  await git`git -c user.name=test -c user.email=test@example.invalid commit --message snapshot`;
  return repository;
}
