import { setPluginEnabled } from '@tenon/core/internal';
import { expect, it } from 'vitest';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { hostIn, listingOf, runOnce, toolPlugin } from './helpers.js';

const manifestIn = (box) => box.readJson(box.home, 'manifest.json');

it('describes bundled and user plugins, and no others', async () => {
  const box = sandbox();
  const about = "title: 'Notes', category: 'integration', uiCategory: 'development'";
  const json = { description: 'Finds notes.', author: 'Acme' };
  box.userPlugin('notes', pluginSource(`${about}, tools: [${toolSource('find')}]`), { json });
  box.projectPlugin('local', toolPlugin('local'));
  await runOnce(box, { bundled: [box.pluginAt('bundled/base', 'base', 'throw 1;')], plugins: [{ name: 'given' }] });

  expect(manifestIn(box)).toEqual({
    version: 2,
    generatedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    plugins: [
      expect.objectContaining({ id: 'base', source: 'bundled', state: 'failed', problems: [expect.any(Object)] }),
      {
        id: 'notes',
        name: 'Notes',
        description: 'Finds notes.',
        version: '1.0.0',
        author: 'Acme',
        category: 'integration',
        tier: 'free',
        tools: [{ name: 'find', description: 'A tool.' }],
        settings: null,
        uiCategory: 'development',
        ui: null,
        locked: false,
        source: 'user',
        state: 'active',
        problems: [],
      },
    ],
  });
});

it("shows a user's plugin as it is without the project that shadows it", async () => {
  const box = sandbox();
  box.userPlugin('notes', toolPlugin('find'));
  box.projectPlugin('notes', toolPlugin('local'));
  for (const _cache of ['empty', 'filled']) {
    await runOnce(box);
    expect(manifestIn(box).plugins).toMatchObject([{ state: 'active', tools: [{ name: 'find' }], problems: [] }]);
  }
});

it('is written while a host is running', async () => {
  const box = sandbox();
  box.userPlugin('notes', toolPlugin('find'));
  await hostIn(box);
  await expect.poll(() => manifestIn(box).plugins, { timeout: 30_000 }).toMatchObject([{ id: 'notes' }]);
});

it('is rewritten only when it changes', async () => {
  const box = sandbox();
  box.userPlugin('notes', pluginSource("hooks: { onInit: (ctx) => ctx.facts.set('up') }"));
  box.userPlugin('needs', pluginSource("requirements: [{ kind: 'runtime', name: 'up' }]"));
  await runOnce(box);
  box.write(box.home, { 'manifest.json': { ...manifestIn(box), generatedAt: 'long ago' } });
  await listingOf(box);
  await (await hostIn(box, { startup: 'on-use' })).close();
  expect(manifestIn(box)).toMatchObject({
    generatedAt: 'long ago',
    plugins: [{ state: 'active' }, { state: 'active' }],
  });

  await setPluginEnabled(box.home, 'notes', false);
  await listingOf(box);
  expect(manifestIn(box).plugins).toMatchObject([{ state: 'skipped' }, { state: 'disabled' }]);
});

it('is written again if it is damaged, and left alone if it is of a newer format', async () => {
  const box = sandbox();
  box.userPlugin('notes', toolPlugin('find'));
  box.write(box.home, { 'manifest.json': '{ "version": 2, "plu' });
  await listingOf(box);
  expect(manifestIn(box).plugins).toHaveLength(1);
  box.write(box.home, { 'manifest.json': { version: 3 } });
  await listingOf(box);
  expect(manifestIn(box)).toEqual({ version: 3 });
});
