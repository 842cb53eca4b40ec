// What Tenon reads from disk, damaged. Guard rules only ever judge: the host has no tool that runs a command.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createHost, inspect, PROBLEM_CODES, TenonError } from '@tenon/core';
import { checkLicense } from '@tenon/license';
import guard from '@tenon/plugin-guard';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GUARD, guardConfig, guarded } from '../guard/guarded.js';
import { startMemory } from '../memory/helpers.js';
import { calling, startAgent, transcriptPath } from '../support/agent.js';
import { tool } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { licence, publicKey } from '../tiers/helpers.js';
import { awkwardText, corrupted, damaged, fuzz } from './generators.js';
import { sized } from './size.js';

const logger = { debug() {}, info() {}, warn() {}, error() {} };
const asFile = (sound) =>
  fc.oneof(
    { weight: 4, arbitrary: damaged(sound).map((value) => JSON.stringify(value)) },
    { weight: 1, arbitrary: corrupted(JSON.stringify(sound)) },
  );

function expectCoded({ code, message, hint }) {
  expect(PROBLEM_CODES).toContain(code);
  expect([message, hint]).toEqual([expect.stringMatching(/\S/), expect.stringMatching(/\S/)]);
}

test('a damaged package.json gives its plugin a state and a cause, and spares the others', async () => {
  const box = sandbox();
  box.userPlugin('sound', pluginSource(`tools: [${toolSource('works')}]`));
  const folders = [box.userPlugin('damaged', pluginSource('')), box.projectPlugin('dependency', pluginSource(''))];
  const requirements = [
    { kind: 'plugin', name: 'sound', version: '^1', optional: true, hint: 'Get it.' },
    { kind: 'binary', name: 'node' },
  ];
  const sound = {
    name: 'damaged',
    version: '1.0.0',
    type: 'module',
    author: { name: 'Ada' },
    plugin: { entry: './index.js', kind: ['tools'], skills: './skills', cache: true, requirements },
    dependencies: { sound: '^1' },
    peerDependencies: { '@tenon/sdk': '*' },
  };
  const project = { name: 'project', dependencies: { dependency: '1' }, workspaces: ['packages/*'] };
  const places = [...folders.map((dir) => [dir, sound]), [box.project, project]];
  const files = fc.oneof(...places.map(([dir, json]) => fc.tuple(fc.constant(dir), asFile(json))));
  const outcomes = await fuzz(
    'manifests',
    files,
    async ([dir, file]) => {
      for (const [each, json] of places) box.write(each, { 'package.json': each === dir ? file : json });
      const inventory = await inspect({ home: box.home, projectPath: box.project, env: box.env, logger });
      const plugins = inventory.plugins();
      expect(inventory.listTools().map(({ name }) => name)).toContain('works');
      for (const { state, problems } of plugins) {
        if (state !== 'active') expect(problems).not.toEqual([]);
        problems.forEach(expectCoded);
      }
      return plugins.some(({ state }) => state === 'failed') ? 'failed' : 'loaded';
    },
    0.1,
  );
  expect(outcomes).toEqual(['failed', 'loaded']);
});

test('a value that cannot be made text fails only its own plugin', async () => {
  const box = sandbox();
  const odd = { toString: 1 };
  box.userPlugin('entry', '', { manifest: { entry: odd } });
  box.userPlugin('kind', '', { manifest: { kind: [odd] } });
  box.userPlugin('range', pluginSource(''), {
    json: { dependencies: { a: odd }, peerDependencies: { '@tenon/sdk': odd } },
  });
  box.write(box.project, { 'package.json': { workspaces: [odd] } });
  const inventory = await inspect({ home: box.home, projectPath: box.project, env: box.env, logger });
  expect(inventory.plugins().map(({ state }) => state)).toEqual(['failed', 'failed', 'active']);
});

test('damaged guard rules deny every call, and sound ones never fail or let a later deny go', async () => {
  const sound = [
    { action: 'ask', tool: ['Ba*', 'Read'], args: { 'a.b': 'x*', command: '*' }, reason: 'Why.' },
    { action: 'ask', command: ['git push --force*', 'npm * -g'], default: 'force-push' },
    { action: 'ask', path: ['~/a/**/*.{b,c}', '[a-c]?'], access: ['read', 'write'] },
  ];
  const pattern = fc
    .array(fc.oneof(fc.constantFrom(...'*?[]{}()!,/\\.~ -+@|^$', '**', 'a', '*a*'), awkwardText), { maxLength: 6 })
    .map((parts) => parts.join(''));
  const patterned = fc
    .tuple(fc.constantFrom('tool', 'command', 'path'), pattern)
    .map(([key, text]) => [{ action: 'ask', [key]: text }]);
  const calls = [
    ['Bash', { command: `git push --force; cat ${'a'.repeat(200)} > b` }],
    ['Read', { file_path: `/${'a/'.repeat(50)}b`, a: { b: 'x' } }],
  ];
  const outcomes = await fuzz(
    'guard rules',
    fc.oneof(damaged(sound), patterned),
    async (rules) => {
      const config = guardConfig({ rules: [{ action: 'deny', tool: 'forbidden' }, ...rules] });
      const host = await createHost({ plugins: [guard], config, env: {}, logger, startup: 'on-use' });
      const judged = [];
      for (const [name, input] of [['forbidden', {}], ...calls]) judged.push(await host.judge({ name, input }));
      await host.close();
      expect(judged[0].verdict).toBe('deny');
      const isRefused = !judged[0].reason.includes('rules[0]');
      for (const { verdict, reason = '' } of judged) {
        if (isRefused)
          expect([verdict, reason]).toEqual(['deny', expect.stringMatching(new RegExp(`${GUARD}.*rules`, 's'))]);
        else expect(reason).not.toMatch(/hook failed(?!.*fewer wildcards)/);
      }
      return isRefused ? 'refused' : 'taken';
    },
    0.25,
  );
  expect(outcomes).toEqual(['refused', 'taken']);
});

const SLOW_GLOBS = [`${'*a'.repeat(30)}*b`, '/+(a|aa)b', '*a*b'];

test.each(sized(SLOW_GLOBS.slice(0, 1), SLOW_GLOBS))('the path rule %s cannot hang the guard', async (path) => {
  const { judge } = await guarded({ rules: [{ action: 'deny', path }] });
  expect((await judge('Read', { file_path: '/a' })).verdict).toBe('allow');
  const { verdict, reason } = await judge('Read', { file_path: `/${'a'.repeat(path === '*a*b' ? 150_000 : 200)}` });
  // Whether it can be told in time depends on the machine.
  if (verdict !== 'allow') expect([verdict, reason]).toEqual(['deny', expect.stringContaining('fewer wildcards')]);
});

test('a damaged transcript resumes and takes a turn, or is refused and left as it is', async () => {
  const box = sandbox();
  const script = [calling('look'), 'Seen.', ...Array(50_000).fill('More.')];
  const { agent, requests } = await startAgent(script, { tools: [tool('look')] }, { home: box.home });
  const first = await agent.open();
  await first.send({ message: 'Look, é.' });
  await first.close();
  const path = transcriptPath(box.home, first.id);
  const text = readFileSync(path, 'utf8');
  const lines = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const files = fc.oneof(
    corrupted(text),
    damaged(lines).map((all) => Buffer.from(all.map((line) => `${JSON.stringify(line)}\n`).join(''))),
  );
  const outcomes = await fuzz(
    'transcripts',
    files,
    async (bytes) => {
      box.write('.', { [path]: bytes });
      requests.length = 0;
      await agent.sessions();
      const session = await agent.open({ resume: first.id }).catch((error) => error);
      if (session instanceof Error) {
        expectCoded(session instanceof TenonError ? session.problem : session);
        expect(readFileSync(path).equals(bytes)).toBe(true);
        return 'refused';
      }
      expect(await session.send({ message: 'Go on.' })).toMatchObject({ outcome: 'done' });
      const messages = session.messages();
      await session.close();
      const again = await agent.open({ resume: first.id });
      expect(again.messages()).toEqual(messages);
      await again.close();
      return 'resumed';
    },
    0.25,
  );
  expect(outcomes).toEqual(['refused', 'resumed']);
});

test('a damaged note spares the others, and is replaced whole or left as it is', async () => {
  const { memory, write, ids, folder } = await startMemory({ 'sound.md': 'Pelicans fly.' });
  const sound =
    '---\ntitle: "Deploys" # why\ntags: &t [a, b]\nalso: *t\nmore:\n  - c: |\n      d\n---\n\nPelicans deploy.\n';
  let count = 0;
  const outcomes = await fuzz(
    'notes',
    corrupted(sound),
    async (bytes) => {
      const id = `damaged-${++count}`;
      const file = join(folder, `${id}.md`);
      write({ [file]: bytes });
      expect(await ids('pelicans')).toContain('sound');
      const saved = await memory.save({ id, text: 'Replaced.', tags: ['new'] }).catch((error) => error);
      const isRefused = saved instanceof Error;
      if (isRefused)
        expect([saved.message, readFileSync(file).equals(bytes)]).toEqual([expect.stringContaining(file), true]);
      else
        expect(await memory.recall({ query: 'replaced', limit: 5 })).toMatchObject([
          { id, text: 'Replaced.', tags: ['new'] },
        ]);
      rmSync(file);
      return isRefused ? 'left' : 'replaced';
    },
    0.1,
  );
  expect(outcomes).toEqual(['left', 'replaced']);
});

test('a changed licence never says more than was signed, and any error is coded', async () => {
  const box = sandbox();
  const token = await licence('free');
  const [header, claims, signature] = token.split('.');
  const recoded = (sound) => damaged(sound).map((value) => Buffer.from(JSON.stringify(value)).toString('base64url'));
  const tokens = fc.oneof(
    corrupted(token).map(String),
    recoded({ alg: 'EdDSA', typ: 'JWT', crit: ['b64'], b64: true }).map((other) =>
      [other, claims, signature].join('.'),
    ),
    recoded({ sub: 'a', tier: 'pro', exp: 4e9 }).map((other) => [header, other, signature].join('.')),
  );
  const files = fc.oneof(
    tokens.map((changed) => JSON.stringify({ token: changed })),
    asFile({ version: 1, token }),
  );
  const outcomes = await fuzz('licences', files, async (file) => {
    box.write(box.home, { 'license.json': file });
    const status = await checkLicense({ home: box.home, config: { publicKey, ttlMs: 1000 } }).catch((error) => error);
    if (status instanceof Error) expectCoded(status instanceof TenonError ? status.problem : status);
    else expect([status.entitled, status.license?.tier ?? 'free']).toEqual([false, 'free']);
    return status.state ?? 'error';
  });
  expect(outcomes).toEqual(expect.arrayContaining(['error', 'invalid']));
});
