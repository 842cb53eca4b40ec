import { readText } from '@tenon/core/internal';
import { issueLicense, LICENSE_TIERS } from '@tenon/license';
import { type Invocation, UsageError } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { EXIT } from '../process/exit.js';

const DAY_MS = 86_400_000;
const MAX_DAYS = 36_500;

export async function run({ flags }: Invocation, holder: string): Promise<number> {
  const { key = 'license-private.pem', days } = flags;
  if (!holder.trim()) throw new UsageError('Name the holder, such as by a mail address or a customer number.');
  const tier = LICENSE_TIERS.find((known) => known === (flags.tier ?? 'pro'));
  if (!tier) throw new UsageError(`--tier takes one of: ${LICENSE_TIERS.join(', ')}.`);
  if (days !== undefined && !(Number(days) > 0 && Number(days) <= MAX_DAYS))
    throw new UsageError(`--days takes a number above 0, up to ${MAX_DAYS}.`);
  // The value is not quoted, in case it is the key itself.
  const privateKey = String(key).includes('PRIVATE KEY') ? undefined : readText(String(key));
  if (privateKey === undefined)
    throw new UsageError('There is no key file. Give its path with --key, or make one with: tenon license keygen');

  // A JWT counts in whole seconds.
  const expiresAt =
    days === undefined ? undefined : new Date(Math.ceil((Date.now() + Number(days) * DAY_MS) / 1000) * 1000);
  const token = await issueLicense(privateKey, { holder, tier, expiresAt });
  if (flags.json) printJson({ token, holder, tier, expiresAt: expiresAt ?? null });
  else print(token);
  return EXIT.done;
}
