// Keeping secrets out of what is listed and cached of a plugin.
import type { Problem } from '@tenon/sdk';
import { addressOf, type ResourceOutline } from '../definition/outline.js';
import { problem } from '../problems.js';
import type { Secrets } from './secrets.js';

const PROSE = new Set(['description', 'title', 'default', 'message', 'hint']);

export function holdsSecret(resource: ResourceOutline, secrets: Secrets): boolean {
  // The scheme gives nothing away, even where it is the password too, as `postgres` so often is.
  const rest = addressOf(resource).replace(/^[^:]*:/, '');
  return secrets.maskText(rest) !== rest;
}

/** Refuses each resource whose URI holds a secret, as a masked one could not be read. Undefined if none does. */
export function withoutSecretUris(resources: ResourceOutline[], problems: Problem[], secrets: Secrets) {
  const leaks = (resource: ResourceOutline) => holdsSecret(resource, secrets);
  if (!resources.some(leaks)) return undefined;
  const refusal = ({ listed }: ResourceOutline) =>
    problem(
      'resource_invalid',
      `The resource "${listed.name}" was refused: its URI holds a secret`,
      'Take the secret out of the URI, which every client sees.',
    );
  return {
    outlines: resources.filter((resource) => !leaks(resource)),
    problems: [...problems, ...resources.filter(leaks).map(refusal)],
  };
}

/** Only prose is masked: a name that held a secret by chance must still work. */
export function maskProse<T>(value: T, secrets: Secrets, plugin: string): T {
  if (secrets.isEmpty) return value;
  const mask = (key: string, item: unknown) =>
    typeof item === 'string' && PROSE.has(key) ? secrets.maskText(item, key === 'message' ? plugin : undefined) : item;
  return JSON.parse(JSON.stringify(value, mask));
}
