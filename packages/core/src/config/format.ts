import * as v from 'valibot';
import { closedObject, milliseconds, nonEmptyString } from '../support/shape.js';
import { isRecord } from '../support/values.js';
import { licenseEntry } from './license.js';

// The messages name no value: one written in the wrong place may be a secret.
const anObject = v.custom<Record<string, unknown>>(isRecord, 'must be an object');

export const pluginEntry = v.looseObject({ enabled: v.optional(v.boolean()), settings: v.optional(anObject) });

// `require` is read from untrusted projects and quoted to the model, so it may hold names and nothing else.
const pluginName = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}@/._~-]{1,214}$/u, 'must be the package name of a plugin'));

const named = v.optional(nonEmptyString);

const byKind = closedObject({ provider: named, mode: named, compactor: named, transcriber: named, memory: named });

const count = v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(1));

export const configFile = v.looseObject({
  version: v.optional(v.number()),
  plugins: v.optional(v.pipe(anObject, v.record(v.string(), v.pipe(anObject, pluginEntry)))),
  // Each is checked by itself, so that a bad one does not stop every call.
  mcpServers: v.optional(anObject),
  groups: v.optional(v.array(nonEmptyString)),
  require: v.optional(v.array(pluginName)),
  standalone: v.optional(v.boolean()),
  tools: v.optional(
    closedObject({ include: v.optional(v.array(nonEmptyString)), exclude: v.optional(v.array(nonEmptyString)) }),
  ),
  use: v.optional(byKind),
  useFrom: v.optional(byKind),
  models: v.optional(v.pipe(anObject, v.record(v.string(), nonEmptyString))),
  maxSteps: v.optional(count),
  maxContextTokens: v.optional(count),
  license: v.optional(licenseEntry),
  hookTimeoutMs: v.optional(milliseconds),
  initTimeoutMs: v.optional(milliseconds),
  maxResultChars: v.optional(count),
});

export const CONFIG_FORMAT = { version: 1, shape: v.pipe(anObject, configFile) };

/** What a `config.json` holds. */
export type ConfigFile = v.InferOutput<typeof configFile>;
