// Does what an agent would: starts `tenon serve` in this project and calls its tools over MCP.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { styleText } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const [bold, cyan, dim, green, red] = ['bold', 'cyan', 'dim', 'green', 'red'].map(
  (style) => (text) => styleText(style, text),
);

const project = import.meta.dirname;
// A project trusts the Tenon that it installed, so this needs no `tenon trust`.
const tenon = join(project, 'node_modules/@tenon/cli/bin/tenon.js');
// An empty home keeps your own plugins and settings out of the demo, and the demo out of them.
const home = mkdtempSync(join(tmpdir(), 'tenon-demo-'));
const options = { cwd: project, env: { ...getDefaultEnvironment(), TENON_HOME: home } };
const client = new Client({ name: 'tenon-quickstart', version: '1.0.0' });

const heading = (text) => console.log(`\n${bold(text)}\n`);

function check(holds, expectation) {
  if (!holds) throw new Error(`expected ${expectation}`);
}

function showPlugins() {
  const { plugins } = JSON.parse(execFileSync(process.execPath, [tenon, 'plugin', 'list', '--json'], options));
  const installed = plugins.filter(({ source }) => source === 'project');
  for (const { id, state, description, tools } of installed) {
    console.log(`   ${state === 'active' ? green('●') : red(state)} ${id.padEnd(25)}${description}`);
    console.log(dim(`     tools: ${tools.map(({ name }) => name).join(', ')}`));
  }
  check(installed.length > 0 && installed.every(({ state }) => state === 'active'), 'every plugin to be active');
}

async function showCall(name, input) {
  console.log(`   ${dim('→')} ${cyan(name)} ${JSON.stringify(input)}`);
  const { content, isError } = await client.callTool({ name, arguments: input });
  const text = content.map((block) => block.text).join('\n');
  console.log(`   ${isError ? red('✗') : green('✓')} ${text.replaceAll('\n', '\n     ')}`);
  return { text, isError };
}

function showNextSteps() {
  const steps = [
    ['npm start -- tools', 'list the tools'],
    [`npm start -- call greet '{"name":"Grace"}'`, 'call one yourself'],
    ['npm start -- --help', 'see every command'],
  ];
  for (const [command, purpose] of steps) console.log(`   ${cyan(command.padEnd(45))}${dim(purpose)}`);
  console.log(`\n   Edit ${cyan('examples/plugin-greeting/src/index.ts')} and call it again: plugins need no build.`);
  console.log(`   ${cyan('README.md')} shows how to write your own, and how to connect your agent.\n`);
}

try {
  heading('1. Tenon finds the plugins that examples/quickstart/package.json depends on');
  showPlugins();

  heading('2. The official MCP client connects to `tenon serve` and calls a tool');
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [tenon, 'serve'], ...options }));
  const greeting = await showCall('greet', { name: 'Ada', language: 'fr' });
  check(!greeting.isError && greeting.text.includes('Ada'), 'a greeting for Ada');

  heading('3. A guard sees every call first, and denies this one');
  const deletion = await showCall('preview_command', { command: 'rm -rf ./src' });
  check(deletion.isError && deletion.text.includes('deletes a whole tree'), 'tenon-plugin-safe-shell to deny the call');

  heading('Next');
  showNextSteps();
} catch (error) {
  console.error(`\n${red('The demo failed:')} ${error.message}\nFor the cause and the fix, run: npm start -- doctor`);
  process.exitCode = 1;
} finally {
  await client.close();
  rmSync(home, { recursive: true, force: true });
}
