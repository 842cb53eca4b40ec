import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import { fail, isSecureUrl } from '@tenon/core/internal';
import { refusal } from './refusal.js';

/** A name or an address as a URL spells it. */
export function inUrl(name: string): string {
  return isIPv6(name) ? `[${name}]` : name.toLowerCase();
}

/** Parses a URL that tokens or keys travel to. */
export function secureUrl(text: string, role: string): URL {
  const url = URL.parse(text);
  if (isSecureUrl(url)) return url;
  return fail('http_invalid', `${role}, "${text}", is not an https URL`, 'Use https; http is for loopback only.');
}

/** Refuses what a page on another site could make a browser send, directly or by pointing its own name here. */
export function nameCheck(publicNames: readonly string[]): (incoming: IncomingMessage) => Response | undefined {
  const names = [...localhostAllowedHostnames(), ...publicNames.map(checkedName)];
  // A client sends the same two with every request, and parsing them costs more than a call does.
  const passed = new WeakMap<object, { host: string | undefined; origin: string | undefined }>();
  return ({ headers: { host, origin }, socket }) => {
    const last = passed.get(socket);
    if (last && last.host === host && last.origin === origin) return undefined;
    // A balancer's health check names the address that it connected to.
    const address = inUrl(socket.localAddress?.replace(/^::ffff:/, '') ?? '');
    const fix = 'If that name is yours, start the server with --allow-host NAME.';
    if (!validateHostHeader(host, [...names, address]).ok) return refusal(403, `Host "${host}" is refused. ${fix}`);
    if (!validateOriginHeader(origin, names).ok) return refusal(403, `Origin "${origin}" is refused. ${fix}`);
    passed.set(socket, { host, origin });
    return undefined;
  };
}

function checkedName(text: string): string {
  const name = inUrl(text);
  if (name.includes('*') || URL.parse(`http://${name}`)?.hostname !== name) {
    fail('http_invalid', `"${text}" is not a host name`, 'Give the name alone, with no scheme, port or wildcard.');
  }
  return name;
}
