import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import { Refusal } from './refusal.js';
import type { WebhookSettings } from './settings.js';

/** Throws unless the request names this server, comes from no foreign web page, and has the token. */
export function checkAccess(headers: Headers, { token, host, allowHosts }: WebhookSettings): void {
  const isAllowed = (name: string) => allowHosts.some((allowed) => allowed.toLowerCase() === name);
  const fix = 'If it is yours, add its name to the webhook\'s "allowHosts".';

  // A web page can point a name of its own at this machine, but not an address.
  const name = hostnameOf(`http://${headers.get('host') ?? ''}`);
  if (!isIP(name.replace(/^\[|\]$/g, '')) && name !== 'localhost' && name !== host.toLowerCase() && !isAllowed(name)) {
    throw new Refusal('forbidden', `The Host header is not a name of this server. ${fix}`);
  }
  const origin = headers.get('origin');
  if (origin !== null && !isAllowed(hostnameOf(origin))) {
    throw new Refusal('forbidden', `Requests from this Origin are refused. ${fix}`);
  }

  const given = /^bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];
  // Digests have one length, so the comparison does not give away the token's.
  if (given === undefined || !timingSafeEqual(digest(given), digest(token))) {
    const message = `The token is ${given ? 'wrong' : 'missing'}. Send the header "Authorization: Bearer TOKEN".`;
    throw new Refusal('unauthorized', message, { 'WWW-Authenticate': 'Bearer' });
  }
}

const hostnameOf = (url: string) => URL.parse(url)?.hostname ?? '';
const digest = (text: string) => createHash('sha256').update(text).digest();
