import { unescape as percentDecoded } from 'node:querystring';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { checkArchiveSize } from '../limits.js';

const STALL_MS = 60_000;

/** The bytes at a URL, up to the limit for an archive. */
export async function* bytesAt(
  { origin, pathname, search, username, password }: URL,
  label: string,
  signal?: AbortSignal,
) {
  // git and npm follow HTTPS_PROXY. Node's own fetch does so only if the whole process is told to.
  const agent = new EnvHttpProxyAgent({ headersTimeout: STALL_MS, bodyTimeout: STALL_MS });
  const dispatcher = agent.compose((dispatch) => (request, handler) => {
    if (origin.startsWith('https:') && !String(request.origin).startsWith('https:')) {
      throw new Error('it redirects from https to http');
    }
    return dispatch(request, handler);
  });
  const login = Buffer.from(percentDecoded(`${username}:${password}`)).toString('base64');
  const headers: Record<string, string> = username || password ? { authorization: `Basic ${login}` } : {};
  try {
    const response = await fetch(origin + pathname + search, { dispatcher, headers, signal });
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    checkArchiveSize(label, Number(response.headers.get('content-length')));
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      checkArchiveSize(label, size);
      yield chunk;
    }
  } finally {
    await agent.destroy();
  }
}
