import { once } from 'node:events';
import { createServer } from 'node:http';
import { issueLicense, makeKeyPair, resolveLicense } from '@tenon/license';
import { onTestFinished } from 'vitest';
import { startHost, tool } from '../support/host.js';

export const WAIT = { timeout: 30_000, interval: 20 };
export const { publicKey, privateKey } = makeKeyPair();

export const licence = (tier, more = {}, key = privateKey) =>
  issueLicense(key, { holder: 'customer-1', tier, ...more });
export const store = (box, token) => box.write(box.home, { 'license.json': { version: 1, token } });

/** A team service on loopback. Set `team`, or replace `respond`. */
export async function teamService(team = null) {
  const service = { team, requests: [], respond: (response) => response.end(JSON.stringify({ team: service.team })) };
  const server = createServer(({ method, url, headers }, response) => {
    service.requests.push({ method, url, authorization: headers.authorization });
    service.respond(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(service, { url: `http://127.0.0.1:${server.address().port}/team`, stop });
}

/** A host with one pro plugin, `paid`, that checks the licence in this sandbox. */
export async function licensedHost(box, license = {}, options = {}) {
  const host = await startHost({
    home: box.home,
    plugins: [{ name: 'paid', tier: 'pro', tools: [tool('report')] }],
    entitlement: resolveLicense,
    config: { license: { publicKey, ...license } },
    startup: 'on-use',
    ...options,
  });
  return Object.assign(host, { paid: () => host.plugins()[0] });
}
