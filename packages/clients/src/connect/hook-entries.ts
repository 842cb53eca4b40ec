import { isDeepStrictEqual } from 'node:util';
import { type JsonPath, removeJsonc, setJsonc } from '@tenon/core/internal';
import { isOurHook } from './commands.js';
import type { Connector, Entry } from './connector.js';
import { json, valueAt } from './json.js';

type Hooks = NonNullable<Connector['hooks']>;

export interface RegisteredHook {
  event: string;
  path: JsonPath;
  entry: Entry & { command: string };
  /** The group that it is in, for a client that has groups. */
  group?: Entry;
}

const itemsOf = (value: unknown): Entry[] => (Array.isArray(value) ? value : []);

export function ourHooks(text: string, file: string): RegisteredHook[] {
  const events = Object.entries((json.get(text, file, ['hooks'], 'an object') ?? {}) as Entry);
  return events.flatMap(([event, items]) =>
    itemsOf(items).flatMap((item, i): RegisteredHook[] => {
      if (isOurHook(item)) return [{ event, path: ['hooks', event, i], entry: item }];
      return itemsOf(valueAt(item, ['hooks'])).flatMap((entry, j) =>
        isOurHook(entry) ? [{ event, path: ['hooks', event, i, 'hooks', j], entry, group: item }] : [],
      );
    }),
  );
}

/** Whether a hook sees every tool, and has each field that `connect` writes, as it writes it. */
export function isIntact({ event, entry, group }: RegisteredHook, hooks: Hooks, command: string): boolean {
  const wanted = { ...entry, ...hooks.entry(command, event) };
  return (
    isDeepStrictEqual(entry, wanted) &&
    !entry.async &&
    ['*', '', undefined].includes((group ?? entry).matcher as string)
  );
}

/** Adds each event's hook after the others, since Codex knows the hooks that are approved by their position. */
export function addHooks(saved: string, file: string, hooks: Hooks, command: string): string {
  let text = saved;
  for (const [key, value] of Object.entries(hooks.header ?? {})) {
    if (json.get(text, file, [key]) === undefined) text = json.add(text, file, [key], value);
  }
  for (const [kind, event] of Object.entries(hooks.descriptor.events)) {
    json.get(text, file, ['hooks', event], 'a list');
    const entry = hooks.entry(command, event);
    const find = () => ourHooks(text, file).find((hook) => hook.event === event);
    const outdated = find();
    if (outdated && outdated.entry.command !== command) text = setJsonc(text, [...outdated.path, 'command'], command);
    const found = find();
    if (found && isIntact(found, hooks, command)) continue;
    if (found) text = removeHook(text, file, found);
    const matcher = ['before', 'after', 'failure'].includes(kind) && { matcher: '*' };
    text = json.add(text, file, ['hooks', event, -1], hooks.flat ? entry : { ...matcher, hooks: [entry] });
  }
  return text;
}

function removeHook(text: string, file: string, { path, group }: RegisteredHook): string {
  return json.remove(text, file, itemsOf(group?.hooks).length === 1 ? path.slice(0, -2) : path);
}

export function removeHooks(saved: string, file: string, { header }: Hooks): string {
  let text = saved;
  for (let hook = ourHooks(text, file)[0]; hook; hook = ourHooks(text, file)[0]) text = removeHook(text, file, hook);
  const isBare = header && text !== saved && isDeepStrictEqual(json.get(text, file, []), header);
  return isBare ? Object.keys(header).reduce((rest, key) => removeJsonc(rest, [key]), text) : text;
}
