import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { sandbox } from '../support/sandbox.js';
import { clientFor, openConsole } from './support.js';

/** `fetch` sets Host and Content-Length itself, and tidies paths. */
async function statusOf({ origin, token }, path, headers = {}, method = 'GET') {
  const sent = request(origin, { path, method, headers: { authorization: `Bearer ${token}`, ...headers } });
  sent.on('error', () => {}).flushHeaders();
  const [{ statusCode }] = await once(sent, 'response');
  sent.destroy();
  return statusCode;
}

describe('the console', () => {
  test('answers only the holder of its token, on its own page', async () => {
    const page = await openConsole(sandbox());
    const { port } = new URL(page.origin);
    expect(await statusOf(page, '/api/state')).toBe(200);
    expect(await statusOf(page, '/api/state', { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(
      200,
    );

    for (const path of ['/api/state', '/api/events', `/api/state?token=${page.token}`, '/%61pi/state', '/api/none']) {
      expect(await statusOf(page, path, { authorization: '' }), path).toBe(401);
    }
    expect(await statusOf(page, '/api/reload', { authorization: 'Bearer wrong' }, 'POST')).toBe(401);
    for (const path of ['/', '/api/state']) {
      expect(await statusOf(page, path, { host: `console.example:${port}` })).toBe(403);
      for (const origin of ['https://console.example', 'http://127.0.0.1:1', 'null']) {
        expect(await statusOf(page, path, { origin }), origin).toBe(403);
      }
    }
  });

  test('serves the app under a strict policy, and no file beside it', async () => {
    const page = await openConsole(sandbox());
    const index = await fetch(page.origin);
    expect(await index.text()).toContain('the app');
    const policy = index.headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self'");
    expect(policy).not.toMatch(/unsafe|data:|http|\*/);
    expect(index.headers.get('referrer-policy')).toBe('no-referrer');
    expect(index.headers.get('cache-control')).toBe('no-store');

    const asset = await fetch(`${page.origin}/assets/app-1a2b.js`);
    expect(asset.headers.get('content-type')).toContain('javascript');
    expect(asset.headers.get('cache-control')).toContain('immutable');
    for (const path of ['/../project/package.json', '/assets/..%2f..%2fproject/package.json', '/assets/none.js']) {
      expect(await statusOf(page, path), path).toBe(404);
    }
  });

  test('gives the token for a launch link once', async () => {
    const { served } = await openConsole(sandbox());
    const link = served.launchUrl();
    const follow = () => fetch(link, { redirect: 'manual' });
    expect((await follow()).headers.get('location')).toBe(served.url);
    expect((await follow()).status).toBe(403);
  });

  test('says what is wrong with a request, and refuses a large one unread', async () => {
    const page = await openConsole(sandbox());
    expect(await page.post('plugin/enabled', { plugin: 'x', enabled: true, enabld: 1 })).toMatchObject({
      httpStatus: 400,
      error: { message: expect.stringContaining('Did you mean "enabled"?') },
    });
    expect(await page.get('plugin', { plugin: 'nope' })).toMatchObject({
      httpStatus: 404,
      error: { code: 'unknown_plugin' },
    });
    const broken = await page.send('settings', { method: 'POST', body: '{"values": hunter2hunter2' });
    expect([broken.status, await broken.text()]).toEqual([400, expect.not.stringContaining('hunter2')]);

    const tooMuch = { 'content-length': (await page.get('state')).maxUploadBytes + 1 };
    expect(await statusOf(page, '/api/plugin/upload?name=a.zip', tooMuch, 'POST')).toBe(413);
    expect(await statusOf(page, '/api/call', { 'transfer-encoding': 'chunked' }, 'POST')).toBe(411);
  });
});

describe('tenon console', () => {
  test('prints its address, serves the audit view, and stops cleanly with a page open', async () => {
    const box = sandbox({ bundled: true });
    const { child, output, done } = box.start(['console', '--json']);
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('}');
    const page = clientFor(JSON.parse(output.stdout).url);
    expect(page.origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);

    expect(await page.post('widget', { plugin: '@tenon/plugin-audit', widget: 'calls' })).toMatchObject({
      data: { value: 0 },
    });

    const second = await box.tenon(['console', '--no-open', '--port', new URL(page.origin).port]);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('Choose another --port') });

    await page.lines('events').next();
    child.kill('SIGINT');
    expect(await done).toMatchObject({ code: 0, stderr: expect.not.stringContaining(page.token) });
  });
});
