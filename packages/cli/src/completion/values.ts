import type { CommandOutline, Inventory } from '@tenon/core';
import { flagName, resolvePluginName, shortForms } from '@tenon/core/internal';
import type { BlockKind, JsonSchema } from '@tenon/sdk';
import { BLOCK_LISTS } from '@tenon/sdk/host';
import { SHELLS } from './shells.js';

export interface Offer {
  name: string;
  description?: string | null;
}

export interface Asked {
  /** The start of the word. */
  typed: string;
  /** The command's earlier arguments. */
  operands: string[];
  inventory: () => Promise<Inventory>;
}

type Source = (asked: Asked) => Promise<Offer[]>;

const named = (names: readonly unknown[]) => names.map((name) => ({ name: String(name) }));
const oneOf = (names: readonly string[]) => async () => named(names);
const fieldsOf = (schema: JsonSchema) => Object.entries((schema.properties ?? {}) as Record<string, JsonSchema>);

/** Each plugin by its shortest name that is its alone, or else the shortest that starts as typed. */
const plugins: Source = async ({ typed, inventory }) => {
  const all = (await inventory()).plugins();
  return all.flatMap(({ id, description }) => {
    const taken = all.flatMap((other) => (other.id === id ? [] : [other.id, ...shortForms(other.id)]));
    const own = [...shortForms(id).filter((form) => !taken.includes(form)), id].sort((a, b) => a.length - b.length);
    const name = own.find((form) => form.startsWith(typed));
    return name ? [{ name, description }] : [];
  });
};

const settingKeys: Source = async ({ operands: [name = ''], inventory }) => {
  const all = (await inventory()).plugins();
  const ids = all.map(({ id }) => id);
  const sections = all[ids.indexOf(resolvePluginName(name, ids))]?.settings ?? {};
  return Object.values(sections)
    .flatMap(fieldsOf)
    .map(([key, field]) => ({ name: key, description: String(field.description ?? field.title ?? '') }));
};

const blocks =
  (kind?: BlockKind): Source =>
  async ({ operands, inventory }) =>
    (await inventory()).listBlocks().filter((block) => block.kind === (kind ?? operands[0]));

const namesIn = (clients: readonly Offer[]) => named(clients.map(({ name }) => name));
const connectors: Source = async () => namesIn((await import('@tenon/clients/connect')).CONNECTORS);

/** By a command and the name of its argument, or by an option of any built-in command. */
export const VALUES: Record<string, Source> = {
  'call tool': async ({ inventory }) => (await inventory()).tools(),
  'completion shell': oneOf(SHELLS),
  'config get key': settingKeys,
  'config get plugin': plugins,
  'config set key': settingKeys,
  'config set plugin': plugins,
  'config unset key': settingKeys,
  'config unset plugin': plugins,
  'connect client': connectors,
  'disconnect client': connectors,
  'gateway channels': blocks('channel'),
  'hook client': async () => namesIn((await import('@tenon/clients')).HOOK_CLIENTS),
  'login provider': blocks('provider'),
  'logout provider': blocks('provider'),
  'plugin disable name': plugins,
  'plugin enable name': plugins,
  'plugin info name': plugins,
  'plugin uninstall name': plugins,
  'plugin update name': plugins,
  'use kind': oneOf(Object.keys(BLOCK_LISTS)),
  'use name': blocks(),
  '--mode': blocks('mode'),
  '--provider': blocks('provider'),
};

/** The choices for an argument or a flag of a plugin's command, if its schema lists them. */
export function choicesIn(commands: CommandOutline[], [word, ...rest]: string[], name: string): Offer[] | undefined {
  const outline = commands.find((command) => command.name === word);
  if (!outline) return undefined;
  if (rest.length > 0) return choicesIn(outline.subcommands, rest, name);
  const [, field] = fieldsOf(outline.inputSchema).find(([key]) => flagName(key) === name) ?? [];
  const choices = field?.enum ?? (field?.items as JsonSchema | undefined)?.enum;
  return Array.isArray(choices) ? named(choices) : undefined;
}
