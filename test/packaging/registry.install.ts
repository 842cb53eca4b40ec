import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa, execaNode } from 'execa';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packagesIn, readManifest, root, typedEntries } from '../../scripts/lib/workspace.js';
import { startRegistry } from '../install/registry.js';
import { EMBEDDING_PROGRAM } from './embedding-program.js';
import { converter, newFolder, newProject, npmInstall, tenonEnv } from './outside.js';

const folders = packagesIn('packages');
const nameOf = (folder: string) => readManifest(folder).name;
const libraries = folders.filter((folder) => typedEntries(folder).length > 0);
const entries = libraries.flatMap((folder) =>
  typedEntries(folder).map(({ subpath }) => nameOf(folder) + subpath.slice(1)),
);
const bundled = folders.map(nameOf).filter((name) => name.startsWith('@tenon/plugin-'));
const { 'package.json': plugin, ...pluginFiles } = converter;

const INSTALLERS = {
  npm: npmInstall,
  pnpm: (cwd: string, names: string[]) =>
    execa({ cwd })`npx --yes ${readManifest(root).packageManager} add --prefer-offline ${names}`,
};

let registry: Awaited<ReturnType<typeof startRegistry>>;

/** Runs what the release workflow runs, with the loopback registry in place of the user's. */
function publish() {
  const [setting, token] = registry.login.trim().split(/=(.*)/);
  const settings = join(newFolder({ '.npmrc': `${registry.npmrc}${setting}=\${NPM_TOKEN}\n` }), '.npmrc');
  const flags = [`--registry=${registry.url}`, `--npmrc-auth-file=${settings}`, '--no-git-checks'];
  return execaNode(join(root, 'scripts/publish.js'), flags, { env: { TENON_SKIP_SETUP: '1', NPM_TOKEN: token } });
}

/** A project that gets our packages and the plugin from the loopback registry, and all others from the user's. */
const project = (files = {}) =>
  newProject({ '.npmrc': `@tenon:registry=${registry.url}\n@acme:registry=${registry.url}\n`, ...files });

beforeAll(async () => {
  registry = await startRegistry();
  await publish();
  await registry.publish(plugin, pluginFiles);
});

afterAll(() => registry.stop());

test('a second run of the release publishes nothing, and does not fail', async () => {
  expect((await publish()).stdout).toMatch(/no new packages/i);
});

describe.each(Object.entries(INSTALLERS))('installed from the registry with %s', (_, install) => {
  test('the command has its plugins, its console and its manual, and runs a TypeScript plugin', async () => {
    const cwd = project();
    await install(cwd, ['@tenon/cli', plugin.name]);
    const bin = join(cwd, 'node_modules/.bin/tenon');
    const tenon = execa({ cwd, env: tenonEnv(), extendEnv: false });

    const { plugins } = JSON.parse((await tenon`${bin} doctor --json`).stdout);
    const active = plugins.filter(({ state }) => state === 'active').map(({ id }) => id);
    expect(active.toSorted()).toEqual([plugin.name, ...bundled].toSorted());
    expect((await tenon`${bin} call to_metres ${'{"amount":2,"unit":"km"}'}`).stdout).toBe('2000 m');
    expect((await tenon`${bin} guard explain ${'rm -rf ~'}`).stdout).toMatch(/deny/i);
    await tenon`${bin} call memory_save ${'{"text":"Otters hold hands."}'}`;
    expect((await tenon`${bin} call memory_recall ${'{"query":"otters"}'}`).stdout).toContain('hold hands');
    expect(existsSync(join(cwd, 'node_modules/@tenon/cli/docs/getting-started.md'))).toBe(true);

    const served = tenon({ reject: false })`${bin} console --no-open`;
    onTestFinished(async () => {
      served.kill('SIGINT');
      await served;
    });
    const [line] = await once(createInterface(served.stdout), 'line');
    const url = line.match(/http:\S+/)[0];
    const [script] = (await (await fetch(url)).text()).match(/\/assets\/[\w-]+\.js/) ?? [];
    expect((await fetch(new URL(script ?? '', url))).headers.get('content-type')).toContain('javascript');
  });

  test('every entry imports and type-checks, and a program embeds the host and the agent', async () => {
    const cwd = project({
      'main.ts': EMBEDDING_PROGRAM,
      'import-all.ts': entries.map((entry) => `import '${entry}';`).join('\n'),
      'tsconfig.json': { compilerOptions: { strict: true, module: 'NodeNext', target: 'ES2025', types: ['node'] } },
    });
    const nodeTypes = `@types/node@${readManifest(join(root, 'node_modules/@types/node')).version}`;
    await install(cwd, [...libraries.map(nameOf), plugin.name, nodeTypes]);

    // One install is checked by each compiler.
    const tsc = install === npmInstall ? '@typescript/typescript6/bin/tsc6' : 'typescript/bin/tsc';
    await execaNode(join(root, 'node_modules', tsc), { cwd });
    const node = execa({ cwd, env: tenonEnv(), extendEnv: false });
    await node`${process.execPath} import-all.js`;
    expect((await node`${process.execPath} main.js`).stdout).toMatch(/^done .*3000 m/);
  });
});
