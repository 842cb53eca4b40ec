import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeAll, testPlugin } from '@tenon/testing';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { primaryLimit, secondaryLimit, startGitHub, TOKEN } from './github-server.js';

const servers = [];

afterAll(async () => {
  await closeAll();
  for (const server of servers) server.close();
});

async function setUp({ issues = 0, ...settings } = {}) {
  const github = await startGitHub();
  servers.push(github);
  for (let number = 1; number <= issues; number++) github.put(number);
  const plugin = await testPlugin(new URL('..', import.meta.url), {
    settings: { token: TOKEN, apiUrl: `${github.url}/`, repository: 'acme/widgets', ...settings },
  });
  const folder = join(plugin.projectPath, 'github-issues/acme/widgets');
  const file = (number) => join(folder, `${number}.md`);
  async function data(tool, input?, options?) {
    const { isError, text } = await plugin.call(tool, input, options);
    expect(isError, text).toBe(false);
    return JSON.parse(text);
  }
  return {
    github,
    plugin,
    folder,
    file,
    data,
    read: (number) => readFileSync(file(number), 'utf8'),
    sync: (input?, options?) => data('github_sync_issues', input, options),
    link: (pullRequest, issue) => plugin.call('github_link_pull_request', { pullRequest, issue }),
  };
}

const failure = (words) => ({ isError: true, text: expect.stringContaining(words) });

describe('a sync', () => {
  test('follows the pages, leaves pull requests out, and then fetches only what changed', async () => {
    const { github, folder, read, sync } = await setUp({ issues: 101 });
    github.putPull(102);
    const onProgress = vi.fn();
    expect(await sync({}, { onProgress })).toMatchObject({ total: 101, added: 101, updated: 0 });
    expect(readdirSync(folder)).toHaveLength(101);
    expect(onProgress.mock.calls.map(([{ progress }]) => progress)).toEqual([1, 2]);

    github.put(7, { state: 'closed' });
    github.put(103);
    github.requests.length = 0;
    expect(await sync()).toMatchObject({ total: 102, added: 1, updated: 1 });
    expect(github.requests).toMatchObject([{ query: { since: github.items.get(102).updated_at } }]);
    expect(read(7)).toContain('state: closed');
    expect(await sync({ full: true })).toMatchObject({ total: 102, added: 0, updated: 0 });
  });

  test('writes an issue’s text as it is, under front matter that parses', async () => {
    const { github, read, sync } = await setUp();
    const title = '../a: "b" #c\n---';
    github.put(1, { title, body: 'Größe 🙂\r\n---\r\n<b>$&</b>', labels: [{ name: 'no' }], user: null });
    await sync();
    const [, frontMatter, body] = /^---\n(.*?)\n---\n\n(.*)\n\n<!--/s.exec(read(1));
    expect(parse(frontMatter)).toMatchObject({ number: 1, title, labels: ['no'] });
    expect(body).toBe('Größe 🙂\n---\n<b>$&</b>');
  });

  test('loses nothing when issues change between two pages', async () => {
    const { github, read, sync } = await setUp({ issues: 102 });
    github.before = ({ query }) => {
      if (query.page === '2') for (const number of [1, 50]) github.put(number, { title: 'Changed' });
    };
    await sync();
    expect(await sync()).toMatchObject({ total: 102 });
    for (const number of [1, 50]) expect(read(number)).toContain('title: Changed');
  });

  test('keeps an edited file and one of the user’s own, until they are moved or restored', async () => {
    const { github, file, read, sync } = await setUp({ issues: 3 });
    await sync();
    const original = read(1);
    const edited = original.replace('\n<!--', 'My note.\n<!--');
    writeFileSync(file(1), edited);
    expect(await sync({ full: true })).not.toHaveProperty('kept');

    writeFileSync(file(2), `\uFEFF${read(2).replaceAll('\n', '\r\n')}`);
    writeFileSync(file(4), 'Mine.');
    for (const number of [1, 2, 4, 3]) github.put(number, { title: 'Changed' });
    expect(await sync()).toMatchObject({ updated: 2, kept: ['1.md', '4.md'] });
    expect(await sync()).toMatchObject({ updated: 0, kept: ['1.md', '4.md'] });
    expect([read(1), read(4)]).toEqual([edited, 'Mine.']);

    writeFileSync(file(1), original);
    expect(await sync()).toMatchObject({ updated: 1, kept: ['4.md'] });
    rmSync(file(4));
    expect(await sync()).toMatchObject({ added: 1 });
    for (const number of [1, 2, 4]) expect(read(number)).toContain('title: Changed');
  });

  test('can be cancelled, and the next one finishes the work', async () => {
    const { github, plugin, sync } = await setUp({ issues: 101 });
    const cancel = new AbortController();
    github.before = ({ query }) => (query.page === '2' ? new Promise(() => cancel.abort()) : undefined);
    const { outcome, text } = await plugin.call('github_sync_issues', {}, { signal: cancel.signal });
    expect(outcome, text).toBe('cancelled');
    github.before = () => undefined;
    expect(await sync()).toMatchObject({ total: 101, added: 1 });
  });

  test('writes nothing outside the project', async () => {
    const { github, plugin } = await setUp({ issues: 1 });
    const outside = join(plugin.home, 'outside');
    mkdirSync(outside);
    symlinkSync(outside, join(plugin.projectPath, 'link'), 'junction');
    for (const folder of ['../elsewhere', outside, 'link/deeper']) {
      await plugin.setSettings({ folder });
      expect(await plugin.call('github_sync_issues')).toMatchObject(failure('outside the project'));
    }
    await expect(plugin.setSettings({ repository: 'acme/..' })).rejects.toThrow('OWNER/NAME');
    expect(github.requests).toEqual([]);
  });

  test('says what to fix in the settings', async () => {
    const { github, plugin, folder } = await setUp({ issues: 1 });
    const sync = () => plugin.call('github_sync_issues');
    await plugin.setSettings({ repository: 'acme/gone' });
    expect(await sync()).toMatchObject(failure('Check that it exists'));
    await plugin.setSettings({ token: 'an-expired-token' });
    expect(await sync()).toMatchObject(failure('tenon config set github token'));
    github.before = () => ({ headers: { 'content-type': 'text/html' }, body: 'Sign in' });
    expect(await sync()).toMatchObject(failure('Check the apiUrl'));
    await plugin.setSettings({ token: undefined });
    expect(await sync()).toMatchObject(failure('tenon config set'));
    expect(existsSync(folder)).toBe(false);
  });
});

describe.concurrent('a refused request', () => {
  test.each([
    ['a primary rate limit', () => primaryLimit(403, 0)],
    ['a secondary rate limit', () => secondaryLimit(429, 1)],
    ['a server error', () => ({ status: 502, body: { message: 'Bad Gateway' } })],
  ])('is sent again after a wait, for %s', async (_, refusal) => {
    const { github, sync } = await setUp({ issues: 1 });
    github.before = () => (github.requests.length === 1 ? refusal() : undefined);
    expect(await sync()).toMatchObject({ added: 1 });
    const [first, second] = github.requests;
    expect(second.at - first.at).toBeGreaterThan(900);
  });

  test.each([
    ['a primary limit that ends in an hour', () => primaryLimit(429, 3600), /Try again in 3\d{3} s/],
    ['a secondary limit with no Retry-After', () => secondaryLimit(403), /Try again in 60 s/],
    ['a missing permission', () => ({ status: 403, body: { message: 'Not accessible' } }), /Give the token access/],
  ])('is not sent again for %s', async (_, refusal, advice) => {
    const { github, plugin } = await setUp({ maxWaitSeconds: 30 });
    github.before = refusal;
    expect(await plugin.call('github_sync_issues')).toMatchObject({
      isError: true,
      text: expect.stringMatching(advice),
    });
    expect(github.requests).toHaveLength(1);
  });
});

describe('a link', () => {
  test('adds one closing keyword under the description', async () => {
    const { github, link } = await setUp({ issues: 1 });
    const body = 'Fixes #12\n<!-- For example: closes #1 -->';
    github.putPull(2, { body });
    expect((await link(2, 1)).text).toContain('Linked');
    expect((await link(2, 1)).text).toContain('already linked');
    expect(github.items.get(2).body).toBe(`${body}\n\nCloses #1`);
  });

  test('is refused where it would close nothing', async () => {
    const { github, link } = await setUp({ issues: 1 });
    github.putPull(2, { ref: 'release' });
    github.putPull(3, { state: 'closed' });
    expect(await link(2, 1)).toMatchObject(failure('targets release'));
    expect(await link(3, 1)).toMatchObject(failure('is closed'));
    expect(await link(2, 3)).toMatchObject(failure('#3 is a pull request'));
    expect(await link(1, 1)).toMatchObject(failure('pulls/1 failed'));
    expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });
});

test('the widgets show the last sync, and ask GitHub nothing', async () => {
  const { github, plugin, data, sync } = await setUp({ issues: 3 });
  const { ui, problems } = plugin.info();
  const widgets = () => Promise.all(ui.widgets.map(({ tool, input }) => data(tool, input)));
  expect(problems).toEqual([]);
  expect(await widgets()).toMatchObject([{ value: '–' }, { rows: [] }]);

  github.put(2, { state: 'closed' });
  await sync();
  expect(await widgets()).toMatchObject([{ value: 2 }, { rows: [{ title: { text: 'Issue 3' } }, { number: 1 }] }]);
  expect(await data('github_list_issues', { state: 'all', limit: 1 })).toMatchObject({ rows: [{ number: 2 }] });
  expect(github.requests).toHaveLength(1);
});
