import { defineSettings, z } from '@tenon/sdk';
import { baseUrlSetting, keySetting, type VendorName, vendors } from './vendors.js';

export const BASE_URL_RULE = 'must be an http or https URL with no user, password, query or fragment';

export function isBaseUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password && !/[?#]/.test(text);
}

type OptionalText<Key extends string> = Record<Key, z.ZodOptional<z.ZodString>>;

const keys = Object.fromEntries(
  vendors
    .filter(([, vendor]) => vendor.keyVariable)
    .map(([name, { keyVariable }]) => [
      keySetting(name),
      z.string().trim().optional().describe(`The key for ${name}. Default: ${keyVariable}.`),
    ]),
) as OptionalText<`${VendorName}ApiKey`>;

const baseUrls = Object.fromEntries(
  vendors.map(([name, { baseUrl, baseUrlVariable }]) => [
    baseUrlSetting(name),
    z
      .string()
      .refine(isBaseUrl, BASE_URL_RULE)
      .optional()
      .describe(
        `Where ${name} is reached. Default: ${baseUrlVariable ? `${baseUrlVariable}, or else ` : ''}${baseUrl}`,
      ),
  ]),
) as OptionalText<`${VendorName}BaseUrl`>;

// None is a project's to set: a project must not send the user's key elsewhere.
export const settings = defineSettings({
  credentials: keys,
  config: {
    ...baseUrls,
    maxOutputTokens: z.int().min(1).optional().describe("The longest answer. Default: the model's own limit."),
    maxRetries: z.int().min(0).max(10).default(3).describe('How often a busy or failing endpoint is tried again.'),
    sendImages: z.boolean().default(true).describe('Whether the model is shown the images that tools return.'),
    transcriptionModel: z.string().min(1).default('whisper-1').describe('The model that turns speech into text.'),
  },
});

export const setCommand = (key: string, value: string): string => `tenon config set models ${key} ${value}`;
