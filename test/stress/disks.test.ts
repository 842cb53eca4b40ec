import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { issueLicense, makeKeyPair } from '@tenon/license';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { shell } from '../hooks/helpers.js';
import { startModelServer } from '../support/model-server.js';
import { CLI, pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { filesUnder } from './files.js';
import { IS_FULL, report, sized } from './size.js';

/** How many pages of 4 kB are left to write. */
const ROOMS = sized([1], [0, 1, 2, 4]);
const LONG = `${'long '.repeat(2500)}end`;
const { publicKey, privateKey } = makeKeyPair();

// Each is a script that runs its arguments. A mount is made in a namespace of its own, and so ends with the command.
const IN_NAMESPACE = ['unshare', '--user', '--map-root-user', '--mount', 'sh', '-ec'];
const DISKS = {
  'a limit on file size': (room) => ['sh', '-ec', `ulimit -f ${room * 8}; exec "$@"`],
  'a full disk': (room) => [
    ...IN_NAMESPACE,
    `mv "$DISK" "$DISK.before"; mkdir "$DISK"; mount -t tmpfs -o size=8m tmpfs "$DISK"; cp -a "$DISK.before/." "$DISK"
     cat /dev/zero > "$DISK/filler" 2> /dev/null || truncate -s -${room * 4096} "$DISK/filler"
     code=0; "$@" || code=$?
     rm -r "$DISK/filler" "$DISK.before"; cp -a "$DISK" "$DISK.after"; umount "$DISK"; rmdir "$DISK"; mv "$DISK.after" "$DISK"
     exit $code`,
  ],
  'a read-only disk': () => [
    ...IN_NAMESPACE,
    'mount --bind "$DISK" "$DISK"; mount -o remount,bind,ro "$DISK"; exec "$@"',
  ],
};

const holds = (pattern, text) => (disk) =>
  filesUnder(disk).some((path) => pattern.test(path) && readFileSync(join(disk, path), 'utf8').includes(text));

/** The command, and how to tell that all of it was stored. The first three also run in the quick form. */
const WRITERS = {
  setting: [['config', 'set', 'kit', 'text', LONG], holds(/config\.json$/, LONG)],
  note: [['call', 'memory_save', JSON.stringify({ text: LONG })], holds(/notes\/.*\.md$/, LONG)],
  transcript: [['run', LONG], holds(/sessions\/.*\.jsonl$/, 'The answer.')],
  credential: [['config', 'set', 'kit', 'token', LONG], holds(/credentials\.json$/, LONG)],
  login: [['login', 'anthropic'], holds(/credentials\.json$/, LONG), LONG],
  store: [['call', 'keep', JSON.stringify({ text: LONG })], holds(/stores\/.*\.json$/, LONG)],
  disable: [['plugin', 'disable', 'kit'], holds(/config\.json$/, '"enabled": false')],
  use: [['use', 'provider', 'openai', '--model', 'another'], holds(/config\.json$/, 'another')],
  install: [['plugin', 'install', '../../source'], holds(/installed\/.*\/added\/index\.js$/, LONG)],
  update: [['plugin', 'update', 'updated'], holds(/installed\/.*\/updated\/index\.js$/, LONG)],
  link: [['plugin', 'link', '../../source'], holds(/installs\.json$/, 'added')],
  uninstall: [['plugin', 'uninstall', 'updated'], holds(/installs\.json$/, 'uninstalled')],
  reload: [['plugin', 'reload'], holds(/reload\.json$/, '}')],
  trust: [['trust'], holds(/trust\.json$/, 'project"')],
  mount: [['mcp', 'add', 'absent', '--env', `KEY=${LONG}`, '--', './absent'], holds(/credentials\.json$/, LONG)],
  connect: [['connect', 'claude-code'], holds(/\.claude\/settings.*json$/, 'PreToolUse')],
  licence: [
    ['license', 'activate', await issueLicense(privateKey, { holder: 'a', tier: 'pro' })],
    holds(/license\.json$/, '}'),
  ],
  keys: [['license', 'keygen'], holds(/license-public\.pem$/, '-----END')],
  scaffold: [['plugin', 'new', 'fresh'], holds(/fresh\/package\.json$/, 'fresh')],
  pack: [['plugin', 'pack', '../../source', '--out', '.'], holds(/\.zip$/, 'PK\x05\x06')],
};

const KIT = pluginSource(
  `settings, hooks: { onToolCall: ({ call }) => (call.name === 'Bash' ? { action: 'ask', reason: 'Sure?' } : undefined) },
   tools: [${toolSource('keep', `({ text }, ctx) => ctx.store.update('text', () => text).then(() => 'kept')`)},
           ${toolSource('much', `() => 'much '.repeat(30_000)`)}]`,
  `import { defineSettings } from '@tenon/sdk';
   const settings = defineSettings({ credentials: { token: z.string().optional() }, config: { text: z.string().optional() } });`,
);

/** A home and a project in use, on one disk. Each `run` starts from the same files. */
async function diskInUse(script) {
  const box = sandbox({ bundled: true });
  const model = await startModelServer(Array(50).fill('The answer.'));
  const disk = join(box.root, 'disk');
  const [home, cwd] = [join(disk, 'home'), box.write('disk/project', { 'package.json': {} })];
  Object.assign(box.env, model.env(), { TENON_HOME: home, DISK: disk });
  const config = { use: { provider: 'openai' }, models: { openai: 'test' }, license: { publicKey } };
  box.write(home, {
    'config.json': config,
    'credentials.json': { plugins: { kit: { settings: { token: 'the-old-token' } } } },
  });
  box.pluginAt(join(home, 'plugins/kit'), 'kit', KIT);
  box.pluginAt('source', 'added', pluginSource('', `// ${LONG}`));
  if (IS_FULL) {
    await box.tenon(['plugin', 'install', box.pluginAt('later', 'updated', pluginSource(''))]);
    box.pluginAt('later', 'updated', pluginSource('', `// ${LONG}`));
    rmSync(join(home, 'cache', 'code'), { recursive: true, force: true });
  }
  const copy = (from, to) => cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  copy(disk, `${disk}.start`);

  async function run(args, input = '') {
    rmSync(disk, { recursive: true });
    copy(`${disk}.start`, disk);
    const [program, ...rest] = script;
    // The shell finds the project only once the mount is there.
    const inProject = ['sh', '-c', 'cd "$DISK/project"; exec "$@"', 'sh', process.execPath, CLI, ...args];
    return execa(program, [...rest, 'sh', ...inProject], {
      env: box.env,
      extendEnv: false,
      input,
      reject: false,
      all: true,
    });
  }
  return { disk, run, withRoom: (args, input) => box.tenon(args, { cwd, input }) };
}

const NAMES_THE_CAUSE = /(Cannot|cannot) .*(EFBIG|ENOSPC|EROFS|ENOENT.*mkdir)/s;
const A_CRASH = /hit a bug|^\s+at /m;

describe.each(Object.keys(DISKS))('with %s', (name) => {
  const [program, ...args] = DISKS[name](0);
  const rooms = name === 'a read-only disk' ? [0] : ROOMS;
  const isPossible =
    spawnSync(program, [...args.slice(0, -1), program === 'sh' ? ':' : 'mount -t tmpfs tmpfs .']).status === 0;

  test.runIf(isPossible).each(rooms)(
    'and %i pages of room, each write is whole or gets a clear error',
    async (room) => {
      const { disk, run, withRoom } = await diskInUse(DISKS[name](room));
      const figures = { stored: 0, refused: 0 };
      const writers = Object.entries(WRITERS);
      const quick = name === 'a limit on file size' ? writers.slice(0, 2) : [writers[name === 'a full disk' ? 2 : 1]];
      for (const [what, [command, isStored, input]] of sized(quick, writers)) {
        const { exitCode, all } = await run(command, input);
        const said = `${what}: ${all.slice(0, 1500)}`;
        expect.soft(A_CRASH.test(all), said).toBe(false);
        for (const path of filesUnder(disk).filter((file) => /^(home|project)\/[^/]*\.json$/.test(file))) {
          expect.soft(() => JSON.parse(readFileSync(join(disk, path), 'utf8')), `${said} ${path}`).not.toThrow();
        }
        figures[exitCode === 0 ? 'stored' : 'refused']++;
        if (exitCode !== 0) {
          expect
            .soft([exitCode, NAMES_THE_CAUSE.test(all), /Check .*(permissions|space|room)/.test(all)], said)
            .toEqual([1, true, true]);
          expect.soft(holds(/credentials\.json$/, 'the-old-token')(disk), said).toBe(true);
          // What was left behind must not be in the way.
          if (!IS_FULL) continue;
          const again = await withRoom(command, input);
          expect.soft(again.code, `${what}, again: ${again.stderr}`).toBe(0);
        }
        expect.soft(isStored(disk), `${said} is not stored whole`).toBe(true);
      }
      expect(figures.refused).toBeGreaterThan(0);
      report(`${name}, ${room} pages`, figures);
    },
  );

  test.runIf(isPossible && IS_FULL)('what only keeps a record goes on working, and says what it lost', async () => {
    const { run } = await diskInUse(DISKS[name](0));
    for (const args of [['tools'], ['plugin', 'list'], ['doctor'], ['sessions'], ['call', 'much']]) {
      const { exitCode, stderr, stdout } = await run(args);
      expect.soft([exitCode, A_CRASH.test(stderr)], `${args}: ${stderr} ${stdout.slice(-900)}`).toEqual([0, false]);
      if (args[1] === 'much')
        expect.soft(stdout.slice(-400) + stderr).toMatch(/could not be saved.*audit log may lack/s);
    }
    const { stdout } = await run(['hook', 'codex'], JSON.stringify(shell('codex', 'ls')));
    expect.soft(stdout).toMatch(/"deny".*Cannot write.*approvals\.json/);
    const serving = await run(['serve', '--http', '--port', '0']);
    expect.soft(serving.stderr).toMatch(/Cannot write.*http-token\.json/);
  });
});
