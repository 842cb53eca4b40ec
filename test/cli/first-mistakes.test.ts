import { definePlugin, defineSettings, z } from '@tenon/sdk';
import { expect, test } from 'vitest';
import { startHost, tool } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

test.each([
  ['install notes', 2, /Did you mean tenon plugin install\?/],
  ['plugin remove notes', 2, /'remove'\n\(Did you mean tenon plugin uninstall\?\)\n$/],
  ['mcp frobnicate', 2, /See: tenon mcp --help/],
  ['config get', 2, /Usage: tenon config get .*<plugin> \[key\]/],
  ['run Greet Ada', 2, /Put the prompt in quotes/],
  ['mcp add up npx -y server', 2, /'-y'\nPut -- before/],
  ['use openai', 2, /tenon use provider openai/],
  ['config set notes.greeting Hola', 1, /No plugin is named.*config set PLUGIN KEY VALUE/],
])('tenon %s says what to type', async (line, code, advice) => {
  expect(await sandbox().tenon(line.split(' '))).toMatchObject({ code, stderr: expect.stringMatching(advice) });
});

test('a call points out a misspelt argument, and a name that lacks its prefix', async () => {
  const box = sandbox();
  const add = toolSource('calc_add', '({ n }) => n', 'inputSchema: z.object({ n: z.number().default(1) })');
  box.userPlugin('calc', pluginSource(`tools: [${add}]`));
  expect(await box.tenon(['call', 'calc_add', '{"m":2}'])).toMatchObject({
    code: 0,
    stdout: '1\n',
    stderr: expect.stringContaining('does not list "m". Its arguments are: n.'),
  });
  expect((await box.tenon(['call', 'add'])).stderr).toContain('Did you mean "calc_add"?');
});

test('a server that does not start comes with the way to take it back', async () => {
  const { stdout } = await sandbox().tenon(['mcp', 'add', 'up', '--', './absent']);
  expect(stdout).toMatch(/Added up, but it failed.*tenon mcp remove up\n$/s);
});

const greeting = { greeting: z.string() };

test.each([
  ['a tool as the plugin', tool('t'), 'is a tool, and not a plugin'],
  ['a hook outside hooks', { onToolCall() {} }, '"onToolCall" is outside "hooks"'],
  [
    'settings without defineSettings',
    { settings: { config: greeting } },
    '"settings" must be made with defineSettings',
  ],
  ['a setting in no section', { settings: defineSettings(greeting) }, '"settings.greeting" is not a known key'],
  ['z.object as a section', { settings: defineSettings({ config: z.object(greeting) }) }, 'no z.object around it'],
])('%s is named as such', async (_, definition, words) => {
  await expect(startHost({ plugins: [definePlugin({ name: 'p', ...definition })] })).rejects.toThrow(words);
});

test('settings read with no context say so, and the trace has only the plugin’s frames', async () => {
  const box = sandbox();
  const prelude = `import { defineSettings } from '@tenon/sdk'; const settings = defineSettings({});`;
  box.userPlugin('p', pluginSource(`settings, tools: [${toolSource('t', '() => settings.read()')}]`, prelude));
  const { stderr } = await box.tenon(['call', 't']);
  expect(stderr).toContain('(input, ctx) => settings.read(ctx)');
  expect(stderr.match(/^ +at .*/gm)).toEqual([expect.stringMatching(/handler .*index\.js/)]);
});
