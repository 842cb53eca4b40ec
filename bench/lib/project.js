import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';

const TOOLS_EACH = 10;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const toolSource = (plugin, tool) => `
    defineTool({
      name: 'search_${plugin}_${tool}',
      description: 'Search collection ${tool} of service ${plugin}, and return the records that match best.',
      inputSchema: z.object({
        query: z.string().min(1).describe('Words to look for in collection ${tool} of service ${plugin}.'),
        status: z.enum(['open', 'closed', 'archived']).describe('Only records in this state.'),
        labels: z.array(z.string()).describe('Only records that carry all of these labels.'),
        limit: z.number().int().min(1).max(100).optional().describe('The most records to return.'),
      }),
      handler: ({ query, status }) => \`No \${status} records match \${query}.\`,
    }),`;

const pluginSource = (name, plugin) => `import { definePlugin, defineTool, z } from '@tenon/sdk';

export default definePlugin({
  name: '${name}',
  tools: [${times(TOOLS_EACH, (tool) => toolSource(plugin, tool)).join('')}
  ],
});
`;

const guardSource = (name) => `import { definePlugin } from '@tenon/sdk';

export default definePlugin({
  name: '${name}',
  hooks: {
    onToolCall: ({ call }) =>
      /\\b${name}\\b/.test(String(call.input.query)) ? { action: 'deny', reason: 'Refused by ${name}.' } : undefined,
  },
});
`;

/** A module that imports the packages, and exports a list with `entry` for each. */
function listOf(packages, entry) {
  const imports = packages.map((name, index) => `import p${index} from '${name}';\n`).join('');
  return `${imports}export default [${packages.map((_, index) => entry(`p${index}`))}];\n`;
}

const writerIn = (folder) => (path, text) => {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
};

/** Writes a project that has plugin packages of 10 tools installed. Each guard denies a query that holds its name. */
export function installPlugins(folder, { pluginCount = 100, guardCount = 0 } = {}) {
  const write = writerIn(folder);
  const dependencies = {};
  const install = (name, kind, source) => {
    const plugin = { entry: './index.js', kind };
    const manifest = { name, version: '1.0.0', type: 'module', exports: plugin.entry, plugin };
    const peerDependencies = { '@tenon/sdk': '*' };
    write(`node_modules/${name}/package.json`, JSON.stringify({ ...manifest, peerDependencies }));
    write(`node_modules/${name}/index.js`, source);
    dependencies[name] = manifest.version;
  };

  const plugins = times(pluginCount, (index) => `service-${index}`);
  const guards = times(guardCount, (index) => `guard-${index}`);
  for (const [index, name] of plugins.entries()) install(name, 'tools', pluginSource(name, index));
  for (const name of guards) install(name, 'hooks', guardSource(name));
  write('package.json', JSON.stringify({ private: true, type: 'module', dependencies }));

  const sdk = realpathSync(new URL('../node_modules/@tenon/sdk', import.meta.url));
  mkdirSync(join(folder, 'node_modules/@tenon'), { recursive: true });
  symlinkSync(sdk, join(folder, 'node_modules/@tenon/sdk'), 'junction');
  return { plugins, guards };
}

/** The same, with `tools.js` and `guards.js`, which import the packages for the peers, and the listing in `tools.json`. */
export async function createProject(folder, counts) {
  const { plugins, guards } = installPlugins(folder, counts);
  const write = writerIn(folder);
  write(
    'tools.js',
    listOf(plugins, (plugin) => `...${plugin}.tools`),
  );
  write(
    'guards.js',
    listOf(guards, (guard) => guard),
  );
  const { default: tools } = await import(pathToFileURL(join(folder, 'tools.js')).href);
  const listing = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema: z.toJSONSchema(inputSchema, { io: 'input' }),
  }));
  write('tools.json', JSON.stringify(listing));

  return { folder, listing, guards };
}
