import { inspect } from '@tenon/core';
import ts from '@typescript/typescript6';
import { expect, test } from 'vitest';
import { configFile } from '../../packages/core/src/config/format.js';
import { pluginSource, sandbox } from '../support/sandbox.js';
import { blocksIn } from './pages.js';

function parse({ language, code, where }) {
  if (language === 'json') return JSON.parse(code);
  const { config, error } = ts.parseConfigFileTextToJson(where, code);
  if (error) throw new SyntaxError(ts.flattenDiagnosticMessageText(error.messageText, '\n'));
  return config;
}

const samples = blocksIn('json', 'jsonc');
const holding = (isWanted) =>
  samples.filter((sample) => {
    try {
      return isWanted(parse(sample), sample);
    } catch {
      // The test below reports it, with its place.
      return false;
    }
  });

// Other files have a `version` too, and a list of `plugins`.
const hasConfigKey = (value) =>
  Object.keys(configFile.entries).some(
    (key) => key in value && key !== 'version' && !(key === 'plugins' && Array.isArray(value.plugins)),
  );
const configs = holding((value, { code }) => /^\/\/.*\bconfig\.json\b/.test(code) || hasConfigKey(value));
const packages = holding((value) => value.plugin ?? value.tenon?.plugin);

test('the manual has configs and manifests to check', () => {
  expect(configs).not.toEqual([]);
  expect(packages).not.toEqual([]);
});

test.each(samples)('the JSON at $where parses', (sample) => {
  expect(() => parse(sample)).not.toThrow();
});

test.each(configs)('a host accepts every key of the config at $where', async ({ code }) => {
  const box = sandbox();
  if (code.startsWith('// .tenon/')) box.projectConfig(code);
  else box.userConfig(code);
  const inventory = await inspect({ home: box.home, projectPath: box.project });
  expect(inventory.problems().filter(({ code }) => code.startsWith('config_'))).toEqual([]);
});

test.each(packages)('a project finds a plugin by the package.json at $where', async (sample) => {
  const box = sandbox();
  const json = parse(sample);
  const { entry } = json.tenon?.plugin ?? json.plugin;
  box.projectPlugin(json.name, pluginSource(''), { entry, files: { 'package.json': json } });
  const inventory = await inspect({ projectPath: box.project });
  expect(inventory.plugins()).toMatchObject([{ id: json.name, state: 'active' }]);
});
