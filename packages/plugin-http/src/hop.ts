import { Headers } from 'undici';
import type { Input } from './input.js';

/** One request in a chain of redirects. */
export interface Hop {
  url: URL;
  method: Input['method'];
  headers: Headers;
  body: string | undefined;
}

export const REDIRECTS = new Set([301, 302, 303, 307, 308]);
// Any other header may hold a credential: APIs name theirs as they like.
const HARMLESS_HEADER = /^(accept(-encoding|-language)?|content-(type|language)|range|user-agent)$/;

export function firstHop({ url, method, headers: given, body }: Input): Hop {
  if (body && (method === 'GET' || method === 'HEAD')) throw new Error(`${method} takes no body. Use POST or PUT.`);
  const headers = new Headers(given);
  // It is counted from the body, in bytes.
  headers.delete('content-length');
  return { url: webUrl(url), method, headers, body: body || undefined };
}

/** The request that a redirect asks for, by the rules that browsers follow. */
export function nextHop(from: Hop, status: number, location: string): Hop {
  // Headers are read as Latin-1, but servers send this one as UTF-8.
  const url = webUrl(Buffer.from(location, 'latin1').toString(), from.url);
  const becomesGet = status === 303 ? from.method !== 'HEAD' : status < 303 && from.method === 'POST';
  const kept = [...from.headers].filter(
    ([name]) =>
      (url.origin === from.url.origin || HARMLESS_HEADER.test(name)) && !(becomesGet && name.startsWith('content-')),
  );
  return { ...from, url, headers: new Headers(kept), ...(becomesGet && { method: 'GET', body: undefined }) };
}

function webUrl(text: string, base?: URL): URL {
  const url = URL.parse(text, base?.href);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new Error(`${base ? 'The redirect to ' : ''}"${text}" is not a whole http or https URL.`);
  }
  if (url.username || url.password) throw new Error('A URL may hold no credentials. Use an Authorization header.');
  return url;
}
