import type { Context } from '@tenon/sdk';
import { BASE_URL_RULE, isBaseUrl, setCommand, settings } from './settings.js';
import { baseUrlSetting, keySetting, VENDORS, type Vendor, type VendorName } from './vendors.js';

export interface Endpoint {
  name: VendorName;
  vendor: Vendor;
  /** With no slash at its end. */
  baseUrl: string;
  apiKey: string | undefined;
  /** How the person changes `baseUrl`. */
  howToMove: string;
  /** How the person changes `apiKey`. */
  howToRekey: string;
}

/** Where a provider's requests go: to the setting, or else the vendor's variable, or else its usual address. */
export function endpointOf(name: VendorName, ctx: Context): Endpoint {
  const vendor: Vendor = VENDORS[name];
  const values = settings.read(ctx);
  const stored = values[baseUrlSetting(name)];
  const variable = stored === undefined ? vendor.baseUrlVariable : undefined;
  const fromVariable = variable && ctx.env(variable)?.trim();
  if (fromVariable && !isBaseUrl(fromVariable)) {
    throw new Error(`${variable} ${BASE_URL_RULE}, such as ${vendor.baseUrl}. Correct it, or unset it.`);
  }
  // Two variables are a pair. The stored key may be the vendor's own, which another server must not get.
  const pairedKey = fromVariable && vendor.keyVariable && ctx.env(vendor.keyVariable)?.trim();
  const apiKey = pairedKey || values[keySetting(name)];
  const howToRekey = pairedKey
    ? `Correct ${vendor.keyVariable}, or unset it and run: tenon login ${name}`
    : `Run: tenon login ${name}`;
  if (apiKey && /[^ -~]/.test(apiKey)) {
    throw new Error(`its key has a line break, or a character that no key has. ${howToRekey}`);
  }
  return {
    name,
    vendor,
    baseUrl: new URL(stored ?? (fromVariable || vendor.baseUrl)).href.replace(/\/+$/, ''),
    apiKey,
    howToRekey,
    howToMove: fromVariable ? `set ${variable}` : `run: ${setCommand(baseUrlSetting(name), 'URL')}`,
  };
}

/** A redirect would take the conversation, and a key in `x-api-key`, to an address that nobody configured. */
export const fetchWithoutRedirects: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'manual' });
