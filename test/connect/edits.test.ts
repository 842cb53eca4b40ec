import { chmodSync, existsSync, lstatSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CONNECTORS } from '@tenon/clients/connect';
import { parseJsonc } from '@tenon/core/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { connectBox, snapshot } from './support.js';

const NAMES = CONNECTORS.map(({ name }) => name);
const parsed = (text) => structuredClone(parseJsonc(text.replace(/^\uFEFF/, ''), 'file').value);

/** Whether `text` is `original` with characters added, and none changed. */
function onlyAdds(original, text) {
  let at = 0;
  for (const character of text) if (character === original[at]) at++;
  return at === original.length;
}

async function roundTrip(box, name, file, text) {
  box.write(box.project, { [file]: text });
  const before = snapshot(box.root);
  await box.connect(name);
  const connected = box.read(file);
  expect(onlyAdds(text, connected)).toBe(true);
  const once = snapshot(box.root);
  await box.connect(name);
  expect(snapshot(box.root)).toEqual(once);
  await box.disconnect(name);
  expect(snapshot(box.root)).toEqual(before);
  return connected;
}

test.each(['project', 'global'])('every client connects and disconnects without a trace: %s', async (scope) => {
  const box = connectBox();
  const project = scope === 'project' ? box.project : null;
  mkdirSync(join(project ?? box.root, '.cursor'));
  mkdirSync(join(box.project, '.tenon'));
  const before = snapshot(box.root);
  for (const name of NAMES) await box.connect(name, project);
  expect(Object.keys(snapshot(box.root)).length).toBeGreaterThan(Object.keys(before).length + 10);
  expect(JSON.stringify(snapshot(box.project))).not.toMatch(/tenon-test-|packages\/cli/);
  for (const name of NAMES) await box.disconnect(name, project);
  expect(snapshot(box.root)).toEqual(before);
});

test('each client gets every event, with its time-out and its way of failing closed', async () => {
  const box = connectBox();
  for (const name of NAMES) await box.connect(name);
  const command = (name) => expect.stringContaining(`hook ${name} --scope project --project .`);
  const read = (file) => box.readJson(box.project, file);
  expect(read('.claude/settings.json').hooks.PreToolUse).toEqual([
    { matcher: '*', hooks: [{ type: 'command', command: command('claude-code'), timeout: 30, onFailure: 'block' }] },
  ]);
  expect(read('.codex/hooks.json').hooks.PreToolUse[0].hooks).toEqual([
    { type: 'command', command: command('codex'), timeout: 30 },
  ]);
  expect(read('.cursor/hooks.json')).toMatchObject({
    version: 1,
    hooks: { preToolUse: [{ command: command('cursor'), timeout: 30, failClosed: true }] },
  });
  expect(read('.gemini/settings.json').hooks.BeforeTool[0].hooks[0].timeout).toBe(30_000);
  // Gemini CLI would expand a variable when it reads the file.
  expect(box.read('.gemini/settings.json')).not.toContain('$');
  for (const { hooks } of CONNECTORS.filter(({ hooks }) => hooks)) {
    expect(Object.keys(read(hooks.descriptor.hookFile).hooks)).toEqual(Object.values(hooks.descriptor.events));
  }
});

test.each([
  '',
  '{}',
  '{ }\n',
  '// only a comment',
  '{\n  // nothing yet\n}\n',
  '{"hooks":{},"mcpServers":{}}',
  '{\n  "hooks": {\n    "BeforeTool": []\n  }\n}\n',
  '\uFEFF{\r\n\t"a" : [1,2], // one\r\n\t"hooks": { /* none */ }, /* two */\r\n}\r\n',
  '{\n    "hooks": {"BeforeTool": [{"hooks": [{"command": "mine"}]}]} // last\n}',
])('a JSON file is only added to, and comes back byte for byte: %j', async (text) => {
  const connected = await roundTrip(connectBox(), 'gemini', '.gemini/settings.json', text);
  expect(parsed(connected).hooks.BeforeTool.at(-1).hooks[0].name).toBe('tenon');
  if (text.includes('\r\n')) expect(connected).not.toMatch(/[^\r]\n|\n /);
});

test('any layout of a JSON file comes back byte for byte', async () => {
  const box = connectBox();
  const tokens = '{ "hooks" : { "preToolUse" : [ { "command" : "mine" } ? ] , "stop" : [ ] ? } , "x" : 1 ? }'.split(
    ' ',
  );
  const gap = fc.constantFrom('', '', ' ', '\n', '\n  ', '\r\n\t', ' // a, "b"\n', '/* c */', '/* d\n*/ ');
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  await fc.assert(
    fc.property(gaps, fc.constantFrom('', ','), async (between, comma) => {
      const text = tokens.map((token, i) => (token === '?' ? comma : token) + between[i]).join('');
      const { hooks } = parsed(await roundTrip(box, 'cursor', '.cursor/hooks.json', text));
      expect(hooks.preToolUse).toMatchObject([{ command: 'mine' }, { failClosed: true }]);
    }),
    { seed: 5, numRuns: 25 },
  );
});

test.each([
  '',
  'model = "x" # no newline',
  '\uFEFF# top\r\n[mcp_servers.other]\r\ncommand = "x"\r\n\r\n\r\n',
  'note = """\n[mcp_servers.tenon]\n"""\nmcp_servers.other.command = "x"\n',
])('a TOML file is only added to, and comes back byte for byte: %j', async (text) => {
  const connected = await roundTrip(connectBox(), 'codex', '.codex/config.toml', text);
  expect(connected).toMatch(/\[mcp_servers\.tenon\]\r?\ncommand = "sh"/);
  if (text.includes('\r\n')) expect(connected).not.toMatch(/[^\r]\n/);
});

test('what was added after connecting survives a disconnect', async () => {
  const box = connectBox();
  await box.connect('codex');
  const { hooks } = box.readJson(box.project, '.codex/hooks.json');
  hooks.PreToolUse[0].hooks.push({ command: 'mine' });
  const toml = `a = 1\n\n${box.read('.codex/config.toml')}\n[mcp_servers.tenon.env]\nA = "1"\n\n# mine\n[other]\nb = 2\n`;
  box.write(box.project, { '.codex/hooks.json': { hooks }, '.codex/config.toml': toml });
  await box.disconnect('codex');
  expect(box.readJson(box.project, '.codex/hooks.json')).toEqual({
    hooks: { PreToolUse: [{ matcher: '*', hooks: [{ command: 'mine' }] }] },
  });
  expect(box.read('.codex/config.toml')).toBe('a = 1\n\n# mine\n[other]\nb = 2\n');
});

test("connecting again moves to the new Tenon, and keeps the person's own fields", async () => {
  const box = connectBox();
  await box.connect('gemini', null, { node: '/old/node', script: '/old/tenon', home: '/old/home' });
  const settings = box.readJson('.gemini/settings.json');
  settings.mcpServers.tenon.env.MINE = '1';
  box.write(box.root, { '.gemini/settings.json': settings });
  await box.connect('gemini', null);
  expect(box.read('.gemini/settings.json', box.root)).not.toContain('/old/');
  const { mcpServers, hooks } = box.readJson('.gemini/settings.json');
  expect(mcpServers.tenon.env).toEqual({ MINE: '1' });
  expect(hooks.BeforeTool).toHaveLength(1);
});

test.each([
  ['codex', '.codex/hooks.json', '{\n  "hooks": {\n    oops\n}', /hooks\.json:3:/],
  ['codex', '.codex/config.toml', 'a = 1\nb = \n', /config\.toml:2:/],
  ['codex', '.codex/config.toml', 'mcp_servers = { a = { command = "x" } }\n', /cannot be edited safely/],
  ['codex', '.codex/config.toml', '[mcp_servers.tenon]\ncommand = "mine"\n', /already has a server named "tenon"/],
  ['cursor', '.cursor/hooks.json', '{\n"hooks": { "preToolUse": {} } }', /:2:.*"hooks.preToolUse" must be a list/],
  ['vscode', '.vscode/mcp.json', '[]', /the file must be an object/],
  ['vscode', '.vscode/mcp.json', Buffer.from('\uFEFF{}', 'utf16le'), /not in UTF-8/],
  ['vscode', '.vscode', 'a file', /is not a folder|Cannot read/],
  ['claude-code', '.mcp.json', '{"mcpServers":{"tenon":{"command":"tenon","args":["serve"]}}}', /already has a server/],
])('%s is refused, with no file changed, for a bad %s (%#)', async (name, file, text, message) => {
  const box = connectBox();
  box.write(box.project, { [file]: text });
  const before = snapshot(box.root);
  await expect(box.connect(name)).rejects.toThrow(message);
  await box.disconnect(name).catch(() => {});
  expect(snapshot(box.root)).toEqual(before);
});

test("a user's file keeps its mode and its link, and a project's link may not lead out", async () => {
  const box = connectBox();
  const target = join(box.write('dotfiles', { 'claude.json': '{}' }), 'claude.json');
  chmodSync(target, 0o640);
  symlinkSync(target, join(box.root, '.claude.json'));
  await box.connect('claude-code', null);
  expect(box.readJson(target).mcpServers.tenon.command).toBe(process.execPath);
  await box.disconnect('claude-code', null);
  expect(lstatSync(join(box.root, '.claude.json')).isSymbolicLink()).toBe(true);
  expect([statSync(target).mode & 0o777, box.read('claude.json', join(target, '..'))]).toEqual([0o640, '{}']);

  symlinkSync(target, join(box.project, '.mcp.json'));
  await expect(box.connect('claude-code')).rejects.toThrow(/leads out of the project/);
  expect(existsSync(join(box.project, '.tenon'))).toBe(false);
});
