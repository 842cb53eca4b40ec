import { expect, test } from 'vitest';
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
  const tool = toolSource('calc_add', '({ n }) => n', 'inputSchema: z.object({ n: z.number().default(1) })');
  box.userPlugin('calc', pluginSource(`tools: [${tool}]`));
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
