import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { closeAll, testPlugin } from '@tenon/testing';
import { marked } from 'marked';
import { afterEach, expect, test } from 'vitest';

const folder = new URL('..', import.meta.url);
const memoryPlugin = new URL('node_modules/@tenon/plugin-memory', folder);
const MARKUP =
  '<script>alert(1)</script> **b** [a](x) ![i](y) https://a.example\n```\n# Heading\n````\n</p><img src=x>';

afterEach(closeAll);

async function withNotes(...notes) {
  const plugin = await testPlugin(folder, { with: [memoryPlugin] });
  for (const note of notes) await plugin.call('memory_save', note);
  return { plugin, report: (input) => plugin.call('report_from_memory', input) };
}

const elementsIn = (html) => [...new Set(html.match(/(?<=<)[a-z]\w*/g))].sort().join(' ');

test('reports the notes that match, and says when there are more', async () => {
  const { report } = await withNotes({ title: 'Deploys', text: 'On Fridays.', tags: ['ops'] }, { text: 'Likes tea.' });
  const { text } = await report({ query: 'deploying', title: 'Ops' });
  expect(text).toMatch(/^# Ops\n\n1 note matching.*## Deploys.*ops.*On Fridays\./s);
  expect(text).not.toContain('tea');
  expect((await report({ limit: 1 })).text).toMatch(/There are more.*Likes tea/s);
  expect(await report({ query: 'walrus' })).toMatchObject({ isError: true });
});

test('markup in any part of a note stays text, in both formats', async () => {
  const { report } = await withNotes({ title: MARKUP, text: MARKUP, tags: ['<b>x</b>', '*y*'] });
  const html = (await report({ format: 'html', title: MARKUP, query: MARKUP })).text;
  const rendered = marked.parse((await report({ title: MARKUP, query: MARKUP })).text);
  expect(elementsIn(html)).toBe('h1 h2 html meta p section small style title');
  expect(elementsIn(rendered)).toBe('code h1 h2 p pre');
  for (const page of [html, rendered]) expect(page).toContain(MARKUP.replaceAll('<', '&lt;').replaceAll('>', '&gt;'));
});

test('writes only inside the project, and replaces a file only when told to', async () => {
  const { report, plugin } = await withNotes({ text: 'A note.' });
  const read = () => readFileSync(join(plugin.projectPath, 'out/r.html'), 'utf8');
  await report({ path: 'out/r.html', title: 'First' });
  expect((await report({ path: 'out/r.html', title: 'Second' })).text).toContain('exists');
  expect(read()).toContain('<h1>First');
  await report({ path: 'out/r.html', title: 'Second', overwrite: true });
  expect(read()).toContain('<h1>Second');

  symlinkSync(plugin.home, join(plugin.projectPath, 'door'), 'junction');
  for (const path of ['../r.md', 'door/new/r.md'])
    expect((await report({ path })).text).toContain('outside the project');
  expect(existsSync(join(plugin.home, 'new'))).toBe(false);
  for (const input of [{ path: 'r.sh' }, { path: 'r.md', format: 'html' }])
    expect((await report(input)).text).toContain('End the path');
});

test('needs the memory plugin, and a licence', async () => {
  const alone = await testPlugin(folder);
  expect(await alone.call('report_from_memory')).toMatchObject({
    isError: true,
    text: expect.stringContaining('@tenon/plugin-memory'),
  });
  const free = await testPlugin(folder, { locked: true });
  expect([free.info().state, free.tools()]).toEqual(['locked', []]);
});
