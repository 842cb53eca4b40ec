import { buffer } from 'node:stream/consumers';
import { decodeText, readText, setLicenseKey, statOf, userLicenseConfig } from '@tenon/core/internal';
import { activateLicense } from '@tenon/license';
import { type Invocation, UsageError } from '../invocation.js';
import { maskLicense, showLicense } from '../licensing.js';
import { askForText, atTerminal } from '../prompts.js';
import { refreshManifest } from '../refresh-manifest.js';

export async function run(invocation: Invocation, given?: string): Promise<number> {
  const { home, flags } = invocation;
  const config = userLicenseConfig(home);
  const newKey = typeof flags.publicKey === 'string' ? keyIn(flags.publicKey) : undefined;
  const publicKey = newKey ?? config.publicKey;
  const text = (await licenceFrom(given)).trim();
  if (!text) throw new UsageError('No licence was given. Type it at the prompt, pipe it in, or name its file.');
  maskLicense(text);

  await activateLicense(home, text, publicKey);
  if (newKey) await setLicenseKey(home, newKey);
  const code = await showLicense(invocation, { ...config, publicKey });
  await refreshManifest(invocation);
  return code;
}

function keyIn(file: string): string {
  const pem = readText(file);
  if (pem === undefined) throw new UsageError(`--public-key takes a file, and there is none at ${file}.`);
  return pem.replace(/\r\n?/g, '\n').trim();
}

async function licenceFrom(given: string | undefined): Promise<string> {
  if (given !== undefined && given !== '-') return statOf(given) ? (readText(given) ?? '') : given;
  return atTerminal() ? askForText('Licence', { secret: true }) : decodeText(await buffer(process.stdin));
}
