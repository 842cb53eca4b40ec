import { fail } from '../problems.js';
import { nearest } from '../support/nearest.js';

/** `@acme/tenon-plugin-notes` is also `tenon-plugin-notes`, `@acme/notes` and `notes`. */
export function shortForms(id: string): string[] {
  const scope = /^@[^/]+\//.exec(id)?.[0] ?? '';
  const unscoped = id.slice(scope.length);
  const bare = unscoped.replace(/^(tenon-)?(plugin-)?/, '').replace(/-(tenon-)?plugin$/, '');
  return [unscoped, unscoped.replace(/^tenon-/, ''), scope + bare, bare];
}

export function unknownPlugin(name: string, meant?: string): never {
  fail('unknown_plugin', `No plugin is named "${name}"`, meant ? `Did you mean "${meant}"?` : 'See: tenon plugin list');
}

/** The one id that `name` stands for. Throws a `TenonError` if there is none, or several. */
export function resolvePluginName(name: string, known: readonly string[]): string {
  const ids = [...new Set(known)];
  if (ids.includes(name)) return name;
  const [only, ...others] = ids.filter((id) => shortForms(id).includes(name));
  if (only === undefined) unknownPlugin(name, nearest(name, [...ids, ...ids.flatMap(shortForms)]));
  if (others.length > 0) {
    fail('unknown_plugin', `"${name}" could be ${[only, ...others].join(' or ')}`, 'Give the full name.');
  }
  return only;
}
