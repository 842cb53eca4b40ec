import { readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gunzipSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { installPlugin, updatePlugin } from '@tenon/installer';
import { zipSync } from 'fflate';
import { create, Header } from 'tar';
import { expect, it } from 'vitest';
import { mockServer } from '../http/helpers.js';
import { serveHttp2 } from '../support/tls.js';
import { answering, installBox } from './helpers.js';

const manifest = (more) => JSON.stringify({ name: 'notes', type: 'module', plugin: { entry: './index.js' }, ...more });
const PLUGIN = { 'package.json': manifest(), 'index.js': answering('zipped') };

const zip = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, body]) => [path, Array.isArray(body) ? body : Buffer.from(body)]),
      ),
      options,
    ),
  );

/** A tarball of headers alone. */
function headers(...entries) {
  const blocks = entries.map((entry) => {
    const header = new Header({ type: 'File', size: 0, mode: 0o644, ...entry });
    header.encode();
    return header.block;
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

const plainTar = (...entries) => gunzipSync(headers(...entries));

function declaring(size, archive) {
  archive.writeUInt32LE(size, archive.indexOf('PK\x01\x02') + 24);
  return archive;
}

const saved = (box, name, bytes) => join(box.write('downloads', { [name]: bytes }), name);

it('unwraps a zip made on a Mac, and needs no npm for one that holds its dependencies', async () => {
  const box = installBox();
  const file = saved(
    box,
    'My Notes.zip',
    zip({
      'notes-main/package.json': `\uFEFF${manifest({ dependencies: { word: '1' } })}`,
      'notes-main/index.js': answering("' + word + '", '', "import word from './wörd.js';"),
      'notes-main/wörd.js': "export { default } from 'word';",
      'notes-main/node_modules/word/package.json': '{ "name": "word" }',
      'notes-main/node_modules/word/index.js': "module.exports = 'bundled';",
      '__MACOSX/notes-main/._index.js': 'x',
      '.DS_Store': 'x',
    }),
  );
  const installed = await box.tenon(['plugin', 'install', file, '--json'], { env: { PATH: '' } });
  expect(installed.json().origin).toMatchObject({ kind: 'archive', integrity: expect.stringMatching(/^sha512-/) });
  expect(await box.which()).toBe('bundled');
});

it('installs a tarball, naming a plugin with no package.json after its folder', async () => {
  const box = installBox();
  box.write('shout', { 'index.ts': answering('tarred'), 'blank.db': Buffer.alloc(2 ** 23) });
  await create({ cwd: box.root, file: join(box.project, 'download.tgz'), gzip: true }, ['shout']);
  expect((await box.install('download.tgz', '--json')).json().id).toBe('shout');
  expect(await box.which()).toBe('tarred');
});

const LINK = [Buffer.from('../..'), { os: 3, attrs: (0o120777 << 16) >>> 0 }];
const many = () => Array.from({ length: 50_001 }, (_, i) => `f${i}`);
const stored = () => zip(PLUGIN, { level: 0 });

it.each([
  ['a path that climbs out', 'a.zip', () => zip({ ...PLUGIN, '../x': 'x' }), '../x, which is outside'],
  ['a path that climbs out on Windows', 'a.zip', () => zip({ ...PLUGIN, '..\\x': 'x' }), 'which is outside'],
  ['a symlink', 'a.zip', () => zip({ ...PLUGIN, up: LINK }), 'up, which is a link'],
  ['a flipped byte', 'a.zip', () => stored().fill('Z', 60, 61), 'package.json is damaged'],
  ['its end missing', 'a.zip', () => stored().subarray(0, 300), 'Cannot unpack'],
  ['too much to expand', 'a.zip', () => declaring(2 ** 30, zip(PLUGIN)), '500 MB'],
  ['more than it declares', 'a.zip', () => declaring(5, zip({ big: 'x'.repeat(1e6) })), 'too many bytes'],
  [
    'too many entries',
    'a.zip',
    () => zip(Object.fromEntries(many().map((name) => [name, ''])), { level: 0 }),
    '50,000',
  ],
  ['a path that climbs out', 'a.tgz', () => headers({ path: 'package/../../x' }), 'which is outside'],
  ['a hard link', 'a.tgz', () => headers({ path: 'x', type: 'Link', linkpath: 'y' }), 'x, which is a link'],
  ['a symlink', 'a.tgz', () => headers({ path: 'x', type: 'SymbolicLink', linkpath: 'y' }), 'x, which is a link'],
  ['a pipe', 'a.tgz', () => headers({ path: 'x', type: 'FIFO' }), 'x, which is a device'],
  ['a sparse file', 'a.tgz', () => headers({ path: 'x', type: 'SparseFile' }), 'x, which is a sparse file'],
  ['an absolute path', 'a.tgz', () => headers({ path: '/x' }), 'which is outside'],
  ['too many entries', 'a.tgz', () => headers(...many().map((path) => ({ path }))), '50,000'],
  [
    'filler in an entry of no known kind',
    'a.tgz',
    () =>
      Buffer.concat([
        headers({ path: 'x', type: 'TapeVolumeHeader' }, { path: 'y', type: 'SolarisACL', size: 2 ** 25 }),
        gzipSync(Buffer.alloc(2 ** 25)),
      ]),
    'no file',
  ],
  ['a file cut short', 'a.tar', () => plainTar({ path: 'x', size: 5000 }), 'Truncated'],
  ['zstd compression', 'a.tar', () => zstdCompressSync(plainTar({ path: 'x' })), 'Unrecognized'],
  ['zstd inside gzip', 'a.tgz', () => gzipSync(zstdCompressSync(plainTar({ path: 'x' }))), 'Unrecognized'],
  ['Brotli compression', 'a.tar', () => brotliCompressSync(plainTar({ path: 'x' })), 'Unrecognized'],
  ['too much to expand', 'a.tgz', () => headers({ path: 'x', size: 2 ** 30 }), '500 MB'],
  [
    'filler after its end',
    'a.tgz',
    () => Buffer.concat([headers({ path: 'x' }), gzipSync(Buffer.alloc(2 ** 25))]),
    'no file',
  ],
  ['another tarball inside', 'a.tgz', () => gzipSync(headers({ path: 'x' })), 'compressed twice'],
  ['its end missing', 'a.tgz', () => headers({ path: 'x' }).subarray(0, -4), 'Cannot unpack'],
  ['a web page inside', 'a.tgz', () => Buffer.from('<html>'.repeat(500)), 'Cannot unpack'],
  ['nothing inside', 'a.tgz', () => Buffer.alloc(0), 'Cannot unpack'],
])('refuses an archive with %s (%s), and leaves nothing', async (_, name, bytes, words) => {
  const box = installBox();
  const refused = await box.install(saved(box, name, bytes()));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(words) });
  expect(refused.stderr).not.toMatch(/bug|Uncaught/);
  expect(readdirSync(box.home, { recursive: true })).toEqual(['installed']);
});

it('refuses an archive that is too large', async () => {
  const box = installBox();
  const file = saved(box, 'big.zip', '');
  truncateSync(file, 100 * 2 ** 20 + 1);
  expect((await box.install(file, '--json')).json().error.code).toBe('source_too_large');
});

it("passes over npm's links to commands", async () => {
  const box = installBox();
  const dir = box.notes(answering('v1'), { files: { 'node_modules/.bin/keep': '' } });
  symlinkSync('../tool/cli.js', join(dir, 'node_modules/.bin/tool'));
  await create({ cwd: dir, file: join(box.project, 'notes.tar.gz'), gzip: true }, ['.']);
  expect((await box.install('notes.tar.gz')).code).toBe(0);
});

it('installs and updates a zip from a URL, and keeps it through a failed download', async () => {
  const box = installBox();
  let archive = zip(PLUGIN);
  const logins = [];
  const origin = await mockServer(({ url, headers }, response) => {
    logins.push(headers.authorization);
    if (url === '/latest.zip?v=1') response.writeHead(302, { location: '/files/1' }).end();
    else if (url === '/files/1') response.end(archive);
    else if (url === '/huge.zip') response.writeHead(200, { 'content-length': 2 ** 30 }).flushHeaders();
    else if (url === '/page.zip') response.end('<html>Sign in</html>');
    else response.writeHead(404).end();
  });
  const site = origin.replace('//', '//me:p%40ss@');
  const options = { home: box.home, env: box.env };

  const { stdout, stderr } = await box.install(`${site}/latest.zip?v=1`);
  expect(stdout).toContain('Installed notes');
  expect(stdout + stderr).not.toContain('p%40ss');
  expect(logins[0]).toBe(`Basic ${btoa('me:p@ss')}`);
  expect(await updatePlugin('notes', options)).toBeUndefined();
  archive = zip({ ...PLUGIN, 'index.js': answering('newer') });
  await updatePlugin('notes', options);

  const refusals = { gone: 'fetch_failed', huge: 'source_too_large', page: 'archive_invalid' };
  for (const [name, code] of Object.entries(refusals)) {
    const error = await installPlugin(`${site}/${name}.zip`, options).catch((thrown) => thrown);
    expect(error.code).toBe(code);
    expect(error.message).not.toContain('p%40ss');
  }
  expect(await box.which()).toBe('newer');
});

it('downloads over HTTP/2, and follows no redirect from https to http', async () => {
  const box = installBox();
  const asked = [];
  const plain = await mockServer(({ url }, response) => response.end(String(asked.push(url))));
  const site = await serveHttp2(({ url }, response) => {
    if (url === '/notes.zip') response.end(zip(PLUGIN));
    else response.writeHead(302, { location: `${plain}/notes.zip` }).end();
  });
  const options = { home: box.home, env: box.env };
  await expect(installPlugin(`${site.url}down.zip`, options)).rejects.toThrow('redirects from https to http');
  expect(asked).toEqual([]);
  await installPlugin(`${site.url}notes.zip`, options);
  expect(await box.which()).toBe('zipped');
});

it('downloads through HTTP_PROXY', async () => {
  const box = installBox();
  const url = `${await mockServer((_, response) => response.writeHead(404).end())}/notes.zip`;
  const proxy = await mockServer((request, response) => response.end(request.url === url ? zip(PLUGIN) : ''));
  const installed = await box.tenon(['plugin', 'install', url], { env: { HTTP_PROXY: proxy } });
  expect(installed.stdout).toContain('Installed notes');
});
