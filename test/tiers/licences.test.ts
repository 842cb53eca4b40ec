import { generateKeyPairSync } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { activateLicense, checkLicense, deactivateLicense, makeKeyPair } from '@tenon/license';
import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, onTestFinished, test, vi } from 'vitest';
import { textOf } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';
import { licence, licensedHost, privateKey, publicKey, store, teamService, WAIT } from './helpers.js';

const claims = { sub: 'customer-1', tier: 'pro' };
const withOtherPayload = async () => {
  const [header, , signature] = (await licence('free')).split('.');
  return [header, (await licence('pro')).split('.')[1], signature].join('.');
};

test.each([
  ['no licence', () => undefined, 'No licence is activated'],
  ['a free licence', () => licence('free'), 'is a free one'],
  ['an expired licence', () => licence('pro', { expiresAt: new Date('2020-01-01') }), 'expired at 2020-01-01'],
  ['a licence that has just expired', () => licence('pro', { expiresAt: new Date(Date.now() - 1000) }), 'expired at'],
  ['a licence from another key', () => licence('pro', {}, makeKeyPair().privateKey), 'signature does not match'],
  ['a licence with an edited tier', withOtherPayload, 'signature does not match'],
  ['an unsigned licence', () => new UnsecuredJWT(claims).encode(), 'signature does not match'],
  [
    'a licence signed with the public key as a secret',
    () => new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(publicKey)),
    'signature does not match',
  ],
  ['a licence of an unknown tier', () => licence('gold'), 'lacks a valid'],
])('%s is an answer: the plugin is locked', async (_, make, reason) => {
  const box = sandbox();
  const token = await make();
  if (token) store(box, token);
  const host = await licensedHost(box);
  expect(host.paid()).toMatchObject({ state: 'locked', problems: [{ code: 'locked' }] });
  expect(textOf(await host.callTool('report'))).toContain(reason);
});

test.each([
  ['pro', 'ed25519', {}],
  ['team', 'ec', { namedCurve: 'P-256' }],
  ['pro', 'rsa', { modulusLength: 2048 }],
])('a %s licence from an %s key unlocks with no request, and is masked', async (tier, type, options) => {
  const [box, service] = [sandbox(), await teamService()];
  const pair = generateKeyPairSync(type, options);
  const token = await licence(tier, {}, pair.privateKey.export({ type: 'pkcs8', format: 'pem' }));
  store(box, token);
  const key = pair.publicKey.export({ type: 'spki', format: 'pem' });
  const host = await licensedHost(box, { publicKey: key, teamUrl: service.url, ttlMs: 0 });
  expect(textOf(await host.callTool('report', { token }))).toBe('{"token":"[masked]"}');
  expect(service.requests).toEqual([]);
});

test.each([
  ['is cut short', (token) => `{ "token": "${token}`],
  ['is empty', () => ''],
  ['holds the bare licence', (token) => JSON.stringify(token)],
  ['holds half a licence', (token) => ({ token: token.slice(0, 60) })],
  ['is of a newer format', (token) => ({ version: 2, token })],
  ['cannot be read', undefined],
])('a licence file that %s fails open, with a warning that does not quote it', async (_, content) => {
  const box = sandbox();
  const token = await licence('free');
  if (content) box.write(box.home, { 'license.json': content(token) });
  else mkdirSync(join(box.home, 'license.json'), { recursive: true });
  const host = await licensedHost(box);
  expect((await host.runTool('report')).outcome).toBe('ok');
  expect(host.log).toEqual([expect.stringMatching(/^warn: .*could not be checked.*license\.json/)]);
  expect(host.log[0]).not.toContain(token.slice(0, 20));
});

test('a public key that is missing locks, and one that cannot be used fails open', async () => {
  const box = sandbox();
  store(box, await licence('pro'));
  const problemWith = async (key) => (await licensedHost(box, { publicKey: key })).paid().problems[0];
  expect(await problemWith(undefined)).toMatchObject({ code: 'locked' });
  expect(await problemWith('nonsense')).toMatchObject({ code: 'license_unchecked' });
  expect((await problemWith(privateKey)).message).toContain('is a private key');
});

test('a licence that expires while its answer is cached is refused at the next call', async () => {
  const box = sandbox();
  store(box, await licence('pro', { expiresAt: new Date(Date.now() + 3_600_000) }));
  const host = await licensedHost(box, { ttlMs: 86_400_000 });
  expect((await host.runTool('report')).outcome).toBe('ok');
  vi.setSystemTime(Date.now() + 3_601_000);
  onTestFinished(() => vi.useRealTimers());
  expect(textOf(await host.callTool('report'))).toMatch(/needs a pro licence. The licence expired/);
});

test('a watching host follows a licence that another program stores', async () => {
  const box = sandbox();
  box.userConfig({});
  const host = await licensedHost(box, { ttlMs: 3_600_000 }, { watch: true });
  await activateLicense(box.home, await licence('pro'), publicKey);
  await expect.poll(host.toolNames, WAIT).toEqual(['report']);
  await deactivateLicense(box.home);
  await expect.poll(() => host.paid().locked, WAIT).toBe(true);
});

test('activation takes a wrapped licence, and replaces neither a good one by a bad one, nor a corrupt file', async () => {
  const box = sandbox();
  const token = await licence('pro');
  await activateLicense(box.home, `\uFEFF${token.replace(/.{60}/g, '$&\r\n')}\n`, publicKey);
  for (const bad of ['nonsense', await licence('pro', { expiresAt: new Date(0) })])
    await expect(activateLicense(box.home, bad, publicKey)).rejects.toMatchObject({ code: 'license_invalid' });
  expect(box.readJson(box.home, 'license.json')).toEqual({ version: 1, token });

  box.write(box.home, { 'license.json': '{ "tok' });
  await expect(activateLicense(box.home, token, publicKey)).rejects.toMatchObject({ code: 'file_invalid' });
  expect(readFileSync(join(box.home, 'license.json'), 'utf8')).toBe('{ "tok');
  expect([await deactivateLicense(box.home), await deactivateLicense(box.home)]).toEqual([true, false]);
});

async function member() {
  const [box, service, token] = [sandbox(), await teamService('Acme'), await licence('free')];
  store(box, token);
  const config = { publicKey, teamUrl: service.url, ttlMs: 0 };
  const check = (more) => checkLicense({ home: box.home, config: { ...config, ...more } });
  return { box, service, token, config, check };
}

test('a team member has the same tools offline, from the snapshot', async () => {
  const { box, service, token, config } = await member();
  const online = await licensedHost(box, config);
  expect(online.toolNames()).toEqual([]);
  expect(service.requests).toEqual([]);
  expect((await online.runTool('report')).outcome).toBe('ok');
  expect(service.requests[0]).toEqual({ method: 'GET', url: '/team', authorization: `Bearer ${token}` });
  expect(readFileSync(join(box.home, 'team.json'), 'utf8')).not.toContain(token);

  service.stop();
  const offline = await licensedHost(box, config);
  expect(offline.toolNames()).toEqual(['report']);
  expect((await offline.runTool('report')).outcome).toBe('ok');
  expect(offline.paid().problems).toMatchObject([{ code: 'license_unchecked' }]);
});

test('a team service that never answers holds up no start, and its lookup times out', async () => {
  const { box, service, config } = await member();
  service.respond = () => {};
  const host = await licensedHost(box, { ...config, ttlMs: 60_000 }, { startup: 'eager' });
  expect(host.paid()).toMatchObject({ state: 'locked', problems: [{ code: 'locked' }] });
  await expect.poll(() => host.paid().problems[1]?.message, WAIT).toContain('did not answer within');
  expect(host.paid().state).toBe('locked');
});

test('only a well-formed answer changes the team', async () => {
  const { service, check } = await member();
  expect(await check()).toMatchObject({ entitled: true, team: { name: 'Acme' } });
  for (const [respond, failure] of [
    [(response) => response.writeHead(503).end('{ "team": null }'), 'status 503'],
    [(response) => response.writeHead(302, { location: '/elsewhere' }).end(), 'status 302'],
    [(response) => response.end('<html>Sign in to the network</html>'), 'is not JSON'],
    [(response) => response.end('{}'), 'is not JSON with a "team"'],
    [(response) => response.end(' '.repeat(100_000)), 'is over'],
  ]) {
    service.respond = respond;
    expect(await check()).toMatchObject({ entitled: true, warning: { message: expect.stringContaining(failure) } });
  }
  expect(service.requests.map(({ url }) => url)).not.toContain('/elsewhere');
  service.respond = (response) => response.end('{ "team": null }');
  expect(await check()).toMatchObject({ entitled: false, warning: undefined });
});

test('a fresh snapshot spares the lookup, and counts only for its own holder and URL', async () => {
  const { box, service, check } = await member();
  await check();
  service.team = null;
  expect((await check({ ttlMs: 3_600_000 })).entitled).toBe(true);
  expect((await check({ teamUrl: undefined })).entitled).toBe(false);
  expect(service.requests).toHaveLength(1);

  store(box, await licence('free', { holder: 'customer-2' }));
  service.stop();
  expect((await check({ ttlMs: 3_600_000 })).entitled).toBe(false);
});

test('a team URL that would carry the licence in the clear is refused', async () => {
  await expect(licensedHost(sandbox(), { teamUrl: 'http://example.com/team' })).rejects.toThrow('must be an https URL');
});

test.each(['localhost', '127.0.0.2', '[::1]'])('a team URL on %s may be plain http', async (name) => {
  const host = await licensedHost(sandbox(), { teamUrl: `http://${name}:1/team` });
  expect(host.problems()).toEqual([]);
});
