import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startMemory } from './helpers.js';

const NOTE = '---\ntitle: Café rota\ntags: [work, 2027]\n---\n\nZoë opens.\nIan closes.\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('a note reads the same however it was saved', async () => {
  const files = {
    'plain.md': NOTE,
    'bom.md': `\ufeff${NOTE}`,
    'crlf.md': NOTE.replaceAll('\n', '\r\n'),
    'le.MD': utf16(NOTE),
    'be.markdown': utf16(NOTE).swap16(),
    'sub/spaced.md': `\n${NOTE.replaceAll('---', '--- ')}\n\n`,
    'commas.md': NOTE.replace('[work, 2027]', 'work, 2027'),
  };
  const { recall, memory } = await startMemory({ ...files, '.git/x.md': NOTE, 'a.md~': NOTE, 'empty.md': '\n' });
  const notes = await recall('');
  expect(notes).toHaveLength(Object.keys(files).length);
  for (const note of notes) {
    expect(note).toMatchObject({ title: 'Café rota', tags: ['work', '2027'], text: 'Zoë opens.\nIan closes.' });
    expect(await memory.forget(note.id)).toBe(true);
  }
  expect(await recall('')).toEqual([]);
});

test('a file that needs mending is reported, stays searchable where it can, and is never overwritten', async () => {
  const files = {
    'broken.md': '---\nmine: 1\ntitle: Plan: part two\n---\nwalrus',
    'unclosed.md': '---\ntitle: Plan\nwalrus',
    'latin.md': Buffer.from('walrus café', 'latin1'),
    'huge.md': 'walrus '.repeat(150_000),
    'rules.md': '---\nA walrus between two rules.\n---\n',
  };
  const { ids, host, memory, folder } = await startMemory(files);
  expect((await ids('walrus')).sort()).toEqual(['broken', 'latin', 'rules', 'unclosed']);
  expect(host.log.filter((line) => line.startsWith('warn')).sort()).toEqual([
    expect.stringMatching(/broken\.md has broken front matter.*line 3/),
    expect.stringContaining('huge.md is over the limit of 1 MB'),
    expect.stringContaining('latin.md is not in UTF-8'),
    expect.stringContaining('unclosed.md has broken front matter'),
  ]);
  await expect(memory.save({ id: 'broken', text: 'new' })).rejects.toThrow('was not replaced');
  expect(readFileSync(join(folder, 'broken.md'), 'utf8')).toBe(files['broken.md']);
});

test('a save with an id replaces the text, and keeps the front matter that it does not name', async () => {
  const kept = '# mine\nowner: Ada # for now\ncode: 007\n';
  const { memory, folder, ids } = await startMemory({
    'plan.md': utf16(`---\n${kept}title: Plan\ntags: [a]\n---\nold`),
  });
  expect(await memory.save({ id: 'plan.md', text: 'new', tags: [] })).toMatchObject({ id: 'plan', title: 'Plan' });
  expect(readFileSync(join(folder, 'plan.md'), 'utf8')).toBe(`---\n${kept}title: Plan\n---\n\nnew\n`);
  expect(readdirSync(folder)).toEqual(['plan.md']);
  expect([await ids('old'), await ids('ada')]).toEqual([[], ['plan']]);
});

test('what is saved comes back', async () => {
  const { memory, recall } = await startMemory();
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 5 }),
    fc.constantFrom('---\n', 'a: b\n', '\n', '#', 'null', '...'),
  );
  const text = fc
    .array(piece, { maxLength: 6 })
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean);
  const notes = fc.record(
    { text, title: text, tags: fc.array(text, { minLength: 1, maxLength: 3 }) },
    { requiredKeys: ['text'] },
  );
  await fc.assert(
    fc.property(notes, async (note) => {
      const { id } = await memory.save({ ...note });
      expect(await recall('')).toEqual([{ ...note, id, updatedAt: expect.any(String) }]);
      await memory.forget(id);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('saves made at once are all kept, and the newest is listed first', async () => {
  const { memory, ids } = await startMemory();
  await Promise.all(Array.from({ length: 10 }, () => memory.save({ title: 'Same title', text: 'Same text.' })));
  await memory.save({ id: 'last', text: 'The last one.' });
  expect(await ids('', 50)).toEqual(['last', ...Array(10).fill(expect.stringMatching(/^same-title-/))]);
});

test('no id or link leads out of the folder', async () => {
  const { memory, box, folder, ids } = await startMemory();
  const outside = box.write('outside', { 'private.md': 'walrus' });
  mkdirSync(folder);
  symlinkSync(outside, join(folder, 'door'), 'junction');
  symlinkSync(join(outside, 'private.md'), join(folder, 'link.md'));
  for (const id of [
    '../outside/private',
    join(outside, 'private'),
    'a/../../x',
    '..\\x',
    'a\0',
    '',
    'x'.repeat(300),
    'door/private',
  ]) {
    await expect(memory.save({ id, text: 'x' })).rejects.toThrow(/cannot be an id|is a link/);
    await expect(memory.forget(id)).rejects.toThrow(/cannot be an id|is a link/);
  }
  await expect(memory.save({ id: 'link', text: 'x' })).rejects.toThrow('is a link');
  expect(await ids('walrus')).toEqual([]);
  expect(readFileSync(join(outside, 'private.md'), 'utf8')).toBe('walrus');
});

test('a note that is empty or past a limit is refused', async () => {
  const { memory, ids } = await startMemory();
  await expect(memory.save({ text: ' \n' })).rejects.toThrow('empty');
  await expect(memory.save({ text: 'a\0b' })).rejects.toThrow('NUL');
  await expect(memory.save({ text: 'x'.repeat(100_001) })).rejects.toThrow('over 100000 characters');
  await expect(memory.save({ text: 'x', title: 'x'.repeat(501) })).rejects.toThrow('title');
  await expect(memory.save({ text: 'x', tags: Array(101).fill('x') })).rejects.toThrow('100 tags');
  expect(await ids('')).toEqual([]);
});
