import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homeLayout } from '@tenon/core/internal';
import { createNotes } from '../notes.js';
import { installPlugins } from '../project.js';
import { newHomeEnv } from '../servers.js';

export const SECRET = 'the-credential-of-the-probe';
const SMALL_SERVER = fileURLToPath(new URL('../small-server.js', import.meta.url));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o600 });
}

const pluginCalling = (name, module, imported) => `import { definePlugin, defineTool, z } from '@tenon/sdk';
import { all } from '${module}';

const tool = { name: '${name}', description: 'Counts.', inputSchema: z.object({}), handler: () => \`\${all.length} ${imported}\` };
export default definePlugin({ name: '${name}', tools: [defineTool(tool)] });
`;

/** Modules of 20 functions each, and `all`, which imports them. */
function writeModules(folder, count, extension) {
  const type = extension === 'ts' ? ': number' : '';
  const functions = (index) => times(20, (at) => `export const f${at} = (x${type})${type} => x * ${index} + ${at};\n`);
  for (let index = 0; index < count; index++) write(join(folder, `m${index}.${extension}`), functions(index).join(''));
  const imports = times(count, (index) => `import * as m${index} from './m${index}.js';\n`).join('');
  write(join(folder, `all.${extension}`), `${imports}export const all = [${times(count, (index) => `m${index}`)}];\n`);
}

const ruleFor = (index) =>
  [
    { action: 'deny', command: `program${index} --force` },
    { action: 'ask', path: `private-${index}/**` },
    { action: 'deny', tool: `service_${index}_*`, args: { query: '*secret*' } },
  ][index % 3];

function auditLine(index) {
  const call = { id: `call-${index}`, tool: index ? 'common' : 'oldest', origin: { via: 'mcp', client: 'bench' } };
  const ending = { verdict: 'allow', outcome: 'ok', durationMs: index % 50 };
  return `${JSON.stringify({ version: 1, time: new Date().toISOString(), ...call, ...ending })}\n`;
}

/** A project, and a home that has the probe plugin with its credential set. Each option adds that many of something. */
export function createWorld(folder, options) {
  const { plugins = 0, tsFiles, dependencyFiles, rules = 0, records, notes, servers = 0 } = options;
  installPlugins(folder, { pluginCount: plugins });
  const env = newHomeEnv({ folder });
  const home = env.TENON_HOME;
  const own = (...path) => join(home, 'plugins', ...path);

  write(own('probe/package.json'), JSON.stringify({ name: 'probe', type: 'module', plugin: { entry: './index.js' } }));
  copyFileSync(new URL('probe.js', import.meta.url), own('probe/index.js'));
  if (tsFiles) {
    write(own('typed/index.ts'), pluginCalling('typed', './all.js', 'modules'));
    writeModules(own('typed'), tsFiles, 'ts');
  }
  if (dependencyFiles) {
    write(own('heavy/index.js'), pluginCalling('heavy', 'large/all.js', 'modules'));
    write(own('heavy/node_modules/large/package.json'), JSON.stringify({ name: 'large', type: 'module' }));
    writeModules(own('heavy/node_modules/large'), dependencyFiles, 'js');
  }
  if (records) {
    const file = join(homeLayout.pluginData(home, '@tenon/plugin-audit'), 'audit-00000001.jsonl');
    write(file, times(records, auditLine).join(''));
  }
  if (notes) createNotes(join(folder, 'notes'), notes);

  const server = { command: process.execPath, args: [SMALL_SERVER, join(folder, 'starts.log')] };
  const config = {
    use: { provider: 'scripted' },
    maxContextTokens: 10_000_000,
    mcpServers: Object.fromEntries(times(servers, (index) => [`mounted${index}`, server])),
    plugins: {
      probe: { settings: { token: `\${env:PROBE_TOKEN}` } },
      '@tenon/plugin-guard': { settings: { rules: times(rules, ruleFor) } },
      '@tenon/plugin-memory': { settings: { folder: join(folder, 'notes') } },
    },
  };
  write(join(home, 'config.json'), JSON.stringify(config));
  return { folder, home, env: { ...env, PROBE_TOKEN: SECRET } };
}
