import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { fail, homeLayout, readStored, updateStored } from '@tenon/core/internal';
import * as v from 'valibot';

const FORMAT = { version: 1, shape: v.object({ token: v.optional(v.string()) }) };

/** The bearer token that a home keeps, made at first need. */
export async function keptToken(home: string): Promise<{ token: string; file: string }> {
  const file = homeLayout.httpToken(home);
  let { token } = readStored(FORMAT, file).value;
  if (!token) {
    const fresh = randomBytes(32).toString('base64url');
    // Another server may have made one meanwhile.
    await updateStored(FORMAT, file, (stored) => ({ token: stored.token || fresh }));
    token = readStored(FORMAT, file).value.token ?? fresh;
  }
  if (process.platform !== 'win32' && statSync(file).mode & 0o077) {
    fail('http_invalid', `Other users have access to ${file}`, 'Delete it to get a new token, or `chmod 600` it.');
  }
  return { token, file };
}
