// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are a config's placeholders
import { existsSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { namesRelativePath, readClientConfig, runsTenon } from '@tenon/mcp/mount';
import { describe, expect, test } from 'vitest';
import { CLI } from '../support/sandbox.js';
import { about, mountBox, NODE, PLAIN } from './helpers.js';

const configText = (box) => readFileSync(join(box.home, 'config.json'), 'utf8');

test('a command is added with its secrets apart, gets only its own environment, and is removed whole', async () => {
  const box = mountBox();
  box.userConfig('// mine\n{}');
  box.write(box.project, { 'server.mjs': `import ${JSON.stringify(PLAIN)};` });
  const given = [
    `MARKS=${box.MARKS}`,
    'API_KEY=hunter2-hunter2',
    'MODE=production',
    `SSH_KEY=${box.project}`,
    'DB=pg://me:db-password@db/x',
    'PASSED',
  ];
  const env = { PASSED: 'on', PRIVATE: 'not for servers' };
  const flags = given.flatMap((pair) => ['--env', pair]);
  const added = await box.tenon(['mcp', 'add', ...flags, 'up', '--json', '--', NODE, 'server.mjs', '--json'], { env });
  expect(added.json()).toMatchObject({ id: 'up', state: 'active', tools: [{ name: 'up_about' }] });
  expect(configText(box)).toMatch(/^\/\/ mine/);
  expect(configText(box)).not.toMatch(/hunter2|production|db-password/);
  expect(statSync(join(box.home, 'credentials.json')).mode & 0o077).toBe(0);

  const seen = about((await box.tenon(['call', 'up_about', '--json'], { env, cwd: box.root })).json());
  expect([seen.cwd, seen.args]).toEqual([box.project, ['--json']]);
  expect(seen.env).toEqual({
    ...{ HOME: box.root, PATH: box.env.PATH, TENON_MOUNTED_BY: box.home, MARKS: box.MARKS, PASSED: 'on' },
    ...{ API_KEY: '[masked]', MODE: 'production', SSH_KEY: box.project, DB: 'pg://me:[masked]@db/x' },
  });
  expect(box.running()).toEqual([]);

  expect((await box.tenon(['mcp', 'add', 'up', '--json', '--', 'other'])).json().error.code).toBe('server_exists');
  expect((await box.tenon(['mcp', 'remove', 'up'])).code).toBe(0);
  expect([box.readJson(box.home, 'credentials.json').mcpServers, await box.plugins()]).toEqual([{}, {}]);
});

test('a new server has time to download itself, and one that fails is pointed to its environment', async () => {
  const box = mountBox();
  box.userConfig('{ "initTimeoutMs": 1 }');
  const added = await box.tenon(['mcp', 'add', 'up', '--env', `MARKS=${box.MARKS}`, '--', NODE, PLAIN]);
  expect(added.stdout).toContain('Mounted up: 1 tool');

  const host = await box.host({ absent: { command: 'no-such-program-here' } });
  expect(host.plugins()[0].problems[0].hint).toContain('"env" has each variable that it needs');
});

test('an address is sent its headers, which are masked', async () => {
  const box = mountBox();
  const { url } = await box.listen('2026');
  const added = await box.tenon(['mcp', 'add', 'web', '--url', url, '--header', 'Authorization: Bearer opensesame']);
  expect(added.stdout).toContain('Mounted web: 7 tools, 1 prompt, 2 resources.');
  expect(configText(box)).not.toContain('opensesame');
  expect(about(await (await box.host()).callTool('web_about')).auth).toBe('Bearer [masked]');
});

test('secrets in a command line or a URL are stored apart, reach the server, and are masked', async () => {
  const box = mountBox();
  const secret = [
    ...['--api-key', 'hush-one', '--token=hush;two', 'pg://me:hush@three@db/x', 'hush1a2b3c4d5e6f7a8b'],
    ...['--header', 'Authorization: Bearer hush-four', '-e', 'GH_TOKEN=hush-five', 'run --password hush-six'],
  ];
  const plain = ['--sort-key', 'name', '--no-auth', 'everything', 'git+https://127.0.0.1/a@0a1b2c3d4e5f6a7b8c9d'];
  const env = { DB: 'Server=x;Password=hush-seven;', HEADERS: '{"Authorization": "Bearer hush-eight"}' };
  const script = 'require("fs").writeFileSync("args.json", JSON.stringify(process.argv.slice(2)))';
  box.write(box.root, { 'note.cjs': script });
  const { url } = await box.listen('2026');
  const mcpServers = {
    up: box.program(['-r', join(box.root, 'note.cjs'), PLAIN, ...secret, ...plain], { env }),
    web: { url: `${url}/hush9a8b7c6d5e4f3a2b?apiKey=hush%2Bnine` },
    line: { command: 'no-such-program --token hush-ten' },
  };
  box.write(box.project, { 'mcp.json': { mcpServers } });
  const imported = await box.tenon(['mcp', 'import', 'mcp.json', '--json']);
  expect(imported.json().added.map(({ state }) => state)).toEqual(['active', 'active', 'failed']);
  expect(imported.json().added.flatMap(({ problems }) => problems)).toMatchObject([{ code: 'server_failed' }]);
  expect(box.readJson(box.root, 'args.json')).toEqual([...secret, ...plain]);

  const called = await box.tenon(['call', 'up_about', '--json']);
  expect(about(called.json()).args.slice(secret.length)).toEqual(plain);
  const manifest = readFileSync(join(box.home, 'manifest.json'), 'utf8');
  expect([imported.stdout, called.stdout, called.stderr, configText(box), manifest].join()).not.toContain('hush');

  const shared = await box.tenon(['mcp', 'add', 'team', '--in-project', '--url', `${url}?token=hush-one`]);
  expect([shared.code, shared.stderr]).toEqual([1, expect.stringContaining('?token=…')]);
});

test('a secret typed into the arguments in a config is masked, and pointed out', async () => {
  const box = mountBox();
  const host = await box.host({ up: box.plain('--token', 'typed-by-hand') });
  expect(about(await host.callTool('up_about')).args).toEqual(['--token', '[masked]']);
  expect(host.plugins()[0].problems).toMatchObject([{ code: 'credential_exposed' }]);
});

test("a project's files cannot draw a package runner into its folder by their names", () => {
  const box = mountBox();
  box.write(box.project, { '-y': '', '@scope/server/a': '', 'server/a': '', 'data.db': '' });
  const isDrawn = (line) => namesRelativePath(line.split(' '), box.project);
  const packages = ['npx -y @scope/server /notes', 'npx -y server', 'pnpm dlx server', 'python -m server'];
  expect(packages.filter(isDrawn)).toEqual([]);
  expect(['npx -y server data.db', 'npx ./server', 'node server'].every(isDrawn)).toBe(true);
});

test("a project's config takes references, and no literal value", async () => {
  const box = mountBox();
  const add = (pair) =>
    box.tenon(['mcp', 'add', 'up', '--in-project', '--json', '--env', pair, '--', NODE, PLAIN], {
      env: { MARKS: box.MARKS },
    });
  expect((await add('TOKEN=abc')).json().error.code).toBe('server_invalid');
  expect((await add('MARKS')).json().state).toBe('untrusted');
  expect(box.readJson(box.project, '.tenon/config.json').mcpServers.up.env).toEqual({ MARKS: '${env:MARKS}' });
  expect((await box.tenon(['mcp', 'remove', 'up'])).stderr).toContain('Add --in-project');
  expect((await box.tenon(['mcp', 'remove', 'up', '--in-project'])).code).toBe(0);
});

test.each([
  [['up'], 2, 'Give the command'],
  [['up', 'http://127.0.0.1/mcp'], 2, 'Put --url before it'],
  [['up', 'node server.js'], 2, 'no quotes around the whole'],
  [['up', '--url', 'ftp://127.0.0.1'], 1, 'http or https'],
  [['two words', '--', 'x'], 1, 'two-words'],
  [['me', '--', NODE, CLI, 'serve'], 1, 'inside itself'],
])('add %j is refused', async (args, code, words) => {
  const box = mountBox();
  expect(await box.tenon(['mcp', 'add', ...args])).toMatchObject({ code, stderr: expect.stringContaining(words) });
  expect(existsSync(join(box.home, 'config.json'))).toBe(false);
});

describe('import', () => {
  test('mounts what it can, and says what it skipped and why', async () => {
    const box = mountBox();
    const servers = {
      'My Notes': box.program([PLAIN], { env: { TOKEN: 'imported-secret' } }),
      plugins: { command: 'npx', args: ['-y', '@tenon/cli@latest', 'serve'] },
      asks: { command: 'x', env: { KEY: '${input:key}' } },
      off: { command: 'x', disabled: true },
      empty: {},
    };
    box.write(box.project, { '.vscode/mcp.json': `\uFEFF// Servers\r\n{ "servers": ${JSON.stringify(servers)}, }` });
    const { added, skipped } = (await box.tenon(['mcp', 'import', '.vscode/mcp.json', '--json'])).json();
    expect(added).toMatchObject([{ id: 'My-Notes', state: 'active' }]);
    expect(skipped.map(({ name, reason }) => `${name}: ${reason}`)).toEqual(
      [/^plugins: it is Tenon/, /^asks: .*input:key/, /^off: .*turned off/, /^empty: .*neither/].map((said) =>
        expect.stringMatching(said),
      ),
    );
    expect(configText(box)).not.toContain('imported-secret');
    expect((await box.tenon(['mcp', 'import', '.vscode/mcp.json'])).stdout).toMatch(/Skipped My Notes: .* already has/);
  });

  test("never takes the home folder for a client's open project", async () => {
    const box = mountBox();
    const on = (folder) => ({ command: 'files', args: [folder] });
    box.write(box.root, { '.cursor/mcp.json': { mcpServers: { a: on('${workspaceFolder}'), b: on('.') } } });
    const { added, skipped } = (await box.tenon(['mcp', 'import', '../.cursor/mcp.json', '--json'])).json();
    expect([added, skipped.map(({ reason }) => reason)]).toEqual([
      [],
      Array(2).fill(expect.stringContaining('has open')),
    ]);
  });

  const url = 'http://127.0.0.1:1/mcp';
  test.each([
    [
      '.mcp.json',
      { mcpServers: { s: { type: 'http', url: '${BASE:-x}/mcp', headers: { A: 'Bearer ${T}' } } } },
      () => ({ type: 'http', url: '${env:BASE:-x}/mcp', headers: { A: 'Bearer ${env:T}' } }),
    ],
    [
      'claude_desktop_config.json',
      { mcpServers: { s: { command: 'node', args: ['./s.js'], env: { PORT: 80 } } } },
      (cwd) => ({ command: 'node', args: ['./s.js'], env: { PORT: '80' }, cwd }),
    ],
    [
      '.cursor/mcp.json',
      { mcpServers: { s: { command: 'x', args: ['${workspaceFolder}/a'], env: { A: '${env:B}' } } } },
      (dir) => ({ command: 'x', args: [`${dir}/a`], env: { A: '${env:B}' } }),
    ],
    [
      'mcp.json',
      { mcpServers: { s: { command: 'npx -y  some-server' } } },
      () => ({ command: 'npx', args: ['-y', 'some-server'] }),
    ],
    [
      '.gemini/settings.json',
      { mcpServers: { s: { httpUrl: url, headers: { A: '$T' }, timeout: 5000, excludeTools: ['rm'] } } },
      () => ({ type: 'http', url, headers: { A: '${env:T}' }, timeoutMs: 5000, excludeTools: ['rm'] }),
    ],
    [
      '.codex/config.toml',
      '\uFEFFmodel = "m"\r\n[mcp_servers.s]\r\ncommand = "x" # hm\r\nenv_vars = ["T"]\r\nstartup_timeout_sec = 20\r\n[mcp_servers.s.env]\r\nA = "b"\r\n',
      () => ({ command: 'x', env: { T: '${env:T:-}', A: 'b' }, startTimeoutMs: 20_000 }),
    ],
    [
      'config.toml',
      `[mcp_servers.s]\nurl = "${url}"\nbearer_token_env_var = "T"\nenabled_tools = ["a"]`,
      () => ({ url, headers: { Authorization: 'Bearer ${env:T}' }, includeTools: ['a'] }),
    ],
  ])('reads %s', (file, content, expected) => {
    const box = mountBox();
    box.write(box.project, { [file]: content });
    expect(readClientConfig(join(box.project, file))).toEqual([{ name: 's', entry: expected(box.project) }]);
  });

  test('skips a server whose time limit is text, and does not drop the limit', () => {
    const box = mountBox();
    box.write(box.project, { 'config.toml': '[mcp_servers.s]\ncommand = "x"\ntool_timeout_sec = "20"' });
    expect(readClientConfig(join(box.project, 'config.toml'))).toEqual([
      { name: 's', reason: 'its "tool_timeout_sec" is not a number' },
    ]);
  });

  test("takes this project's servers from ~/.claude.json, and names the line of a syntax error", () => {
    const box = mountBox();
    const only = (name) => ({ mcpServers: { [name]: { command: 'x' } } });
    const projects = { [box.project]: only('here'), '/other': only('there') };
    box.write(box.root, { '.claude.json': { ...only('all'), projects }, 'bad.toml': 'a = 1\nb = secret' });
    const found = readClientConfig(join(box.root, '.claude.json'), { project: box.project });
    expect(found.map((server) => `${server.name} ${'entry' in server}`)).toEqual([
      'here true',
      'there false',
      'all true',
    ]);
    expect(() => readClientConfig(join(box.root, 'bad.toml'))).toThrow(/bad\.toml:2:\d+: [^\n]*$/);
  });

  test('leaves out a server that is turned off elsewhere in the file', () => {
    const box = mountBox();
    const mcpServers = { on: { command: 'x' }, off: { command: 'x' } };
    const claude = { projects: { [box.project]: { disabledMcpServers: ['off'] } } };
    for (const switches of [{ mcp: { excluded: ['off'] } }, { mcp: { allowed: ['on'] } }, claude]) {
      box.write(box.root, { 'settings.json': { mcpServers, ...switches } });
      const found = readClientConfig(join(box.root, 'settings.json'), { project: box.project });
      expect(found.map(({ reason }) => reason)).toEqual([undefined, 'it is turned off there']);
    }
  });

  test('knows Tenon however it is spelt, and takes nothing else for it', () => {
    const { root } = mountBox();
    symlinkSync(CLI, join(root, 'alias'));
    const isTenon = ([command, ...args]) => runsTenon(command, args, root);
    const spellings = [
      ['tenon', 'serve'],
      ['C:\\Program Files\\npm\\Tenon.CMD', 'serve'],
      ['pnpm', 'exec', 'tenon', '--trust', 'serve'],
      ['npx', '-y', 'github:someone/tenon', 'serve'],
      ['npx', '--package=@tenon/cli@1', 'tenon', 'serve'],
      ['bash', '-lc', 'cd /x && exec tenon serve'],
      ['./alias', 'serve'],
      ['node', CLI.replace(/bin.tenon\.js$/, 'dist/main.js'), 'serve'],
    ];
    expect(spellings.filter((words) => !isTenon(words))).toEqual([]);
    expect(
      [
        ['npx', 'server-filesystem', '/code/tenon'],
        ['tenon-notes', 'serve'],
      ].filter(isTenon),
    ).toEqual([]);
  });
});
