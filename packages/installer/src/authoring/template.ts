const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export interface TemplateValues {
  name: string;
  /** The ranges of Tenon's own packages, by name. */
  kit: Record<string, string>;
}

/** A new plugin's files, by path. */
export const template = (values: TemplateValues): Record<string, string> => ({
  'package.json': json(packageJson(values)),
  'tsconfig.json': json(TSCONFIG),
  '.gitignore': 'node_modules/\n/*.tgz\n/*.zip\n!/vendor/*.tgz\n',
  'src/index.ts': source(values),
  'test/plugin.test.ts': TEST,
  'README.md': readme(values),
});

const packageJson = ({ name, kit }: TemplateValues) => ({
  name,
  version: '0.1.0',
  description: 'A Tenon plugin.',
  keywords: ['tenon-plugin'],
  type: 'module',
  files: ['src', 'skills'],
  plugin: { entry: './src/index.ts', kind: ['tools', 'hooks'] },
  scripts: { test: 'node --test', typecheck: 'tsc' },
  peerDependencies: { '@tenon/sdk': '*' },
  peerDependenciesMeta: { '@tenon/sdk': { optional: true } },
  devDependencies: { ...kit, '@types/node': '^26.6.13', typescript: '^7.1.2' },
});

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2025',
    module: 'NodeNext',
    types: ['node'],
    strict: true,
    verbatimModuleSyntax: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src', 'test'],
};

const source = ({ name }: TemplateValues) => `import { definePlugin, defineSettings, defineTool, z } from '@tenon/sdk';

const settings = defineSettings({
  config: { greeting: z.string().default('Hello').describe('The word to greet with.') },
});

const hello = defineTool({
  name: 'hello',
  description: 'Greet someone by name.',
  inputSchema: z.object({ name: z.string().min(1).default('world').describe('Who to greet.') }),
  annotations: { readOnlyHint: true },
  handler: ({ name }, ctx) => \`\${settings.read(ctx).greeting}, \${name}!\`,
});

export default definePlugin({
  name: '${name}',
  settings,
  tools: [hello],
  hooks: {
    // A guard. It judges calls to any tool that \`tools\` matches, whoever provides that tool.
    onToolCall: {
      tools: ['Bash'],
      handler: ({ call }) =>
        /\\bnpm\\s+publish\\b/.test(String(call.input.command))
          ? { action: 'ask', reason: 'This publishes a package.' }
          : undefined,
    },
  },
});
`;

const TEST = `import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { closeAll, testPlugin } from '@tenon/testing';

const folder = new URL('..', import.meta.url);

afterEach(closeAll);

test('hello greets by name', async () => {
  const plugin = await testPlugin(folder);
  const { text } = await plugin.call('hello', { name: 'Ada' });
  assert.equal(text, 'Hello, Ada!');
});

test('the greeting is a setting', async () => {
  const plugin = await testPlugin(folder, { settings: { greeting: 'Hola' } });
  const { text } = await plugin.call('hello', { name: 'Ada' });
  assert.equal(text, 'Hola, Ada!');
});

test('the guard asks before a package is published', async () => {
  const plugin = await testPlugin(folder);
  assert.equal((await plugin.judge('Bash', { command: 'npm publish' })).verdict, 'ask');
  assert.equal((await plugin.judge('Bash', { command: 'npm test' })).verdict, 'allow');
});
`;

const readme = ({ name }: TemplateValues) => `# ${name}

A Tenon plugin, with a tool (\`hello\`), a setting (\`greeting\`) and a guard that asks before \`npm publish\`.

## Try it

\`\`\`sh
tenon plugin link .
tenon call hello '{"name":"Ada"}'
tenon config set ${name} greeting Hola
\`\`\`

A running \`tenon serve\` picks up each edit to \`src/\`. There is no build step.

## Test it

\`\`\`sh
npm install          # types for your editor, and the test kit
npm test
npm run typecheck
tenon plugin test    # the tests, then checks of the plugin as users will get it
\`\`\`

\`vendor/\` holds Tenon's packages, which \`npm install\` needs: commit it. It is not part of what users install.

## Share it

\`tenon plugin pack\` writes a tarball and a zip. \`tenon plugin install\` takes either, or this repository's URL.
`;
