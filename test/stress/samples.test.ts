// The samples are files as Tenon wrote them. Users have such files, so every later release must open them.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lastCalled, loadApprovals } from '@tenon/clients';
import { isTrusted, readManifestFile, userLicenseConfig } from '@tenon/core/internal';
import { uninstallable, updatePlugin } from '@tenon/installer';
import { checkLicense } from '@tenon/license';
import { keptToken } from '@tenon/mcp/http';
import memory from '@tenon/plugin-memory';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hook, shell } from '../hooks/helpers.js';
import { startAgent } from '../support/agent.js';
import { startHost, textOf } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { filesUnder } from './files.js';
import { FORMATS, formatOf, NOT_OURS, SAMPLE_ROOT, SAMPLES } from './formats.js';

const sampleOf = (format) => filesUnder(SAMPLES).find((path) => formatOf(path) === format);
const textIn = (format) => readFileSync(join(SAMPLES, sampleOf(format)), 'utf8');
const jsonIn = (format) => JSON.parse(textIn(format));
const linesIn = (format) =>
  textIn(format)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A sandbox whose home has the samples of these formats. */
function boxWith(formats) {
  const box = sandbox();
  for (const path of formats.map(sampleOf)) {
    const [bytes, file] = [readFileSync(join(SAMPLES, path)), join(box.home, path)];
    mkdirSync(dirname(file), { recursive: true });
    const root = JSON.stringify(box.root).slice(1, -1);
    writeFileSync(file, path.endsWith('.bin') ? bytes : String(bytes).replaceAll(SAMPLE_ROOT, root), { mode: 0o600 });
  }
  return box;
}

const READS = `import { defineSettings } from '@tenon/sdk'; const settings = defineSettings({ credentials: { token: z.string() } });`;

/** How each format is shown to open whole. */
const OPENS = {
  async 'config.json, credentials.json, stores/PLUGIN/, cache/catalogue/, reload.json'(box) {
    const read = `async (_, ctx) => [settings.read(ctx).token.length, await ctx.store.get('visits')]`;
    box.userPlugin('leaky', pluginSource(`settings, tools: [${toolSource('read', read)}]`, READS));
    const host = await startHost({ home: box.home, startup: 'on-use' });
    const { token } = jsonIn('credentials.json').plugins.leaky.settings;
    expect(JSON.parse(textOf(await host.callTool('read')))).toEqual([token.length, jsonIn('stores/PLUGIN/').value]);
    expect(Object.keys(host.states())).toContain('plain');
    expect(host.log.join()).not.toContain(box.home);
  },

  async 'config.json, license.json, team.json'({ home }) {
    const status = await checkLicense({ home, config: userLicenseConfig(home), mayWait: false });
    expect(status).toMatchObject({ entitled: true, license: { holder: 'customer-1' }, team: { name: 'builders' } });
  },

  async 'trust.json, http-token.json, manifest.json, hooks/called/CLIENT, approvals.json'({ home, project }) {
    expect(isTrusted(home, project)).toBe(true);
    expect((await keptToken(home)).token).toBe(jsonIn('http-token.json').token);
    expect(readManifestFile(home).map(({ id }) => id)).toEqual(jsonIn('manifest.json').plugins.map(({ id }) => id));
    expect(lastCalled(home, basename(sampleOf('hooks/called/CLIENT')))).toBeInstanceOf(Date);
    const [{ id, expiresAt, reasons }] = jsonIn('approvals.json').requests;
    vi.setSystemTime(expiresAt - 1);
    onTestFinished(() => void vi.useRealTimers());
    expect((await loadApprovals()).findApproval(home, id).reasons).toEqual(reasons);
  },

  async 'guards.json'(box) {
    for (const name of ['leaky', 'no-guard']) box.userPlugin(name, 'throw new Error("Broken.");');
    const { verdict, reason } = await (await startHost({ home: box.home })).judge({ name: 'Bash', input: {} });
    expect([verdict, reason.includes('leaky'), reason.includes('no-guard')]).toEqual(['deny', true, false]);
  },

  async 'installs.json, installed/COPY/.source.json'(box) {
    expect(uninstallable(box.home)).toEqual(['leaky']);
    const copy = join(box.home, dirname(sampleOf('installed/COPY/.source.json')));
    mkdirSync(join(box.home, 'plugins'));
    symlinkSync(
      box.pluginAt(join(copy, 'leaky'), 'leaky', pluginSource('')),
      join(box.home, 'plugins/leaky'),
      'junction',
    );
    const spec = box.pluginAt('leaky', 'leaky', pluginSource(''));
    expect(await updatePlugin('leaky', { home: box.home })).toMatchObject({ origin: { kind: 'folder', spec } });
  },

  async 'sessions/ID.jsonl'({ home }) {
    const [{ id }, ...entries] = linesIn('sessions/ID.jsonl');
    const session = await (await startAgent([], {}, { home })).open({ resume: id });
    expect(session.messages()).toEqual(entries.map(({ message }) => message));
  },

  async 'data/PLUGIN/notes/, cache/plugins/PLUGIN/index-1.bin'({ home }) {
    const host = await startHost({ home, plugins: [memory] });
    const notes = await (await host.activate('memory')).recall({ query: 'kept', limit: 5 });
    expect(notes).toMatchObject([{ title: '[masked]', tags: ['[masked]'], text: 'Kept: [masked]' }]);
    // It would say so if it could not use the index.
    expect(host.log).toEqual([]);
  },

  async 'data/PLUGIN/audit-N.jsonl'(box) {
    const { stdout, stderr } = await box.tenon(['audit', '--json', '--limit', '1000'], { env: { TENON_BUNDLED: '1' } });
    expect([
      stdout
        .replaceAll(box.root, SAMPLE_ROOT)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
      stderr,
    ]).toEqual([linesIn('data/PLUGIN/audit-N.jsonl'), '']);
  },

  async 'cache/token-costs.json'(box) {
    // The counts are used only for the very tools that they were made for, so the sample is given these tools' checksum.
    const { costs, ...sample } = jsonIn('cache/token-costs.json');
    box.userPlugin('many', pluginSource(`tools: [${costs.map((_, n) => toolSource(`t${n}`))}]`));
    await box.tenon(['tools']);
    const { checksum } = box.readJson(box.home, 'cache/token-costs.json');
    box.write(box.home, { 'cache/token-costs.json': { ...sample, costs, checksum } });
    expect((await box.tenon(['tools'])).stdout).toMatch(new RegExp(`t0 .* ${costs[0]}\\b`));
  },

  async 'hooks/answers/, disconnect.json'(box) {
    await Promise.all([['--global'], []].map((flags) => box.tenon(['connect', 'cursor', ...flags])));
    const send = (scope) =>
      hook(box, 'cursor', shell('cursor', 'ls', { workspace_roots: [box.project] }), { args: ['--scope', scope] });
    await send('global');
    // An answer's name is a digest of its event.
    const folder = join(box.home, 'hooks/answers');
    for (const name of readdirSync(folder)) cpSync(join(SAMPLES, sampleOf('hooks/answers/')), join(folder, name));
    expect((await send('project')).reply).toEqual(jsonIn('hooks/answers/').reply);

    box.write(box.home, { 'disconnect.json': textIn('disconnect.json') });
    await box.tenon(['disconnect', 'cursor', '--global']);
    expect(readFileSync(join(box.root, '.cursor/mcp.json'), 'utf8')).toBe('{ }');
  },
};

test.each(Object.keys(OPENS))('the samples of %s open whole', (formats) =>
  OPENS[formats](boxWith(formats.split(', '))),
);

test('every format has a sample, and the manual lists exactly these', () => {
  expect(new Set(filesUnder(SAMPLES).map(formatOf))).toEqual(new Set(Object.keys(FORMATS)));
  // A result is plain text, which Tenon never reads back.
  const opened = [...Object.keys(OPENS).flatMap((formats) => formats.split(', ')), 'results/CALL.txt'];
  expect(new Set(opened)).toEqual(new Set(Object.keys(FORMATS)));
  const manual = readFileSync(new URL('../../docs/stored-formats.md', import.meta.url), 'utf8');
  const listed = manual.split('\n## ')[0].match(/(?<=^\| `)[^`]+/gm);
  expect(listed.sort()).toEqual(Object.keys({ ...FORMATS, ...NOT_OURS }).sort());
});
