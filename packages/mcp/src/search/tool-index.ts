import { isDeepStrictEqual } from 'node:util';
import type { Host } from '@tenon/core';
import MiniSearch from 'minisearch';

type Tool = ReturnType<Host['listTools']>[number];

// Each word costs a fuzzy look-up.
const MAX_QUERY_WORDS = 32;
const STOP_WORDS = new Set([
  'a',
  'an',
  'and',
  'by',
  'for',
  'from',
  'in',
  'is',
  'it',
  'of',
  'on',
  'or',
  'the',
  'to',
  'with',
]);

interface Built {
  tools: readonly Tool[];
  index: MiniSearch;
  byName: Map<string, Tool>;
}

const indexes = new WeakMap<Host, Built>();

/** The host's listed tools that match a query, best first. */
export function searchTools(host: Host, query: string): Tool[] {
  const { tools, index, byName } = builtFor(host);
  const ranked = index.search(query).map(({ id }) => tools[id] as Tool);
  const named = byName.get(query.trim());
  return named ? [named, ...ranked.filter((tool) => tool !== named)] : ranked;
}

function builtFor(host: Host): Built {
  const tools = host.frozenTools();
  const before = indexes.get(host);
  if (before?.tools === tools) return before;
  const index = before && areAlike(before.tools, tools) ? before.index : indexOf(tools);
  const built = { tools, index, byName: new Map(tools.map((tool) => [tool.name, tool])) };
  indexes.set(host, built);
  return built;
}

function indexOf(tools: readonly Tool[]): MiniSearch {
  const index = new MiniSearch({
    fields: ['name', 'title', 'description', 'parameters'],
    tokenize: words,
    searchOptions: {
      tokenize: (query) => words(query).slice(0, MAX_QUERY_WORDS),
      boost: { name: 3, title: 2, parameters: 0.5 },
      prefix: (word) => word.length > 2,
      fuzzy: (word) => word.length > 3 && word.length < 32 && 0.2,
    },
  });
  index.addAll(
    tools.map((tool, id) => ({ ...tool, id, parameters: Object.keys(tool.inputSchema.properties ?? {}).join(' ') })),
  );
  return index;
}

/** Names come apart too: `readFile`, `read_file` and `read-file` are all two words. */
function words(text: string): string[] {
  return text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .flatMap((word) => {
      const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})/u);
      // The whole is kept as well, so that "github" finds "GitHub".
      return parts.length > 1 ? [word, ...parts] : parts;
    })
    .filter((word) => word && !STOP_WORDS.has(word.toLowerCase()));
}

function areAlike(before: readonly Tool[], now: readonly Tool[]): boolean {
  return before.length === now.length && now.every((tool, at) => isDeepStrictEqual(tool, before[at]));
}
