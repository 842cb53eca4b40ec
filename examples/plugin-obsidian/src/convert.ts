import { posix } from 'node:path';
import type { NoteToSave } from '@tenon/sdk';
import { parse } from 'yaml';
import { type FindNote, markdownLink } from './links.js';

const PROPERTIES = /^---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
const FENCED_CODE = /^[ \t>]*(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[\s\S]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/;
const INLINE_CODE = /(?<!`)(?<ticks>`+)(?!`)[^\n]*?(?<!`)\k<ticks>(?!`)/;
const WIKILINK = /!?\[\[(?<link>[^[\]\n]+)\]\]/;
const TAG = /(?<!\S)#(?<tag>[\p{L}\p{N}\p{M}_/-]+)/u;
// Code is matched so that what looks like a link or a tag inside it is passed over.
const SYNTAX = new RegExp([FENCED_CODE, INLINE_CODE, WIKILINK, TAG].map(({ source }) => source).join('|'), 'gmu');

export function convert(path: string, source: string, findNote: FindNote): NoteToSave {
  const { properties, body } = split(source);
  const { title, tags: listed, ...others } = properties;
  const lines = Object.entries(others).map(([key, value]) => `${key}: ${valuesOf(value).join(', ')}`.trimEnd());
  const tags = valuesOf(listed).flatMap((value) => value.split(/[\s,#]+/));

  const text = `${lines.join('\n')}\n\n${body.replace(/^\n+/, '')}`.replace(SYNTAX, (whole, ...rest) => {
    const { link, tag } = rest.at(-1);
    // Digits alone, as in #12, are no tag.
    if (tag && /\D/.test(tag)) tags.push(tag);
    return link ? markdownLink(link, path, findNote) : whole;
  });
  return {
    title: valuesOf(title).join(', ') || posix.parse(path).name,
    text: text.replace(/^\n+/, '').trimEnd(),
    tags: [...new Map(tags.filter(Boolean).map((tag) => [tag.toLowerCase(), tag])).values()],
  };
}

function split(source: string): { properties: Record<string, unknown>; body: string } {
  const [block = '', yaml = ''] = PROPERTIES.exec(source) ?? [];
  try {
    // Failsafe keeps values as they were typed. The line break makes a line number the file's own.
    const properties = parse(`\n${yaml}`, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' }) ?? {};
    const isProse = typeof properties !== 'object' || Array.isArray(properties);
    return isProse ? { properties: {}, body: source } : { properties, body: source.slice(block.length) };
  } catch (error) {
    throw new Error(`Its properties are broken: ${(error as Error).message.replace(/:?\n.*/s, '')}. Mend them.`);
  }
}

const valuesOf = (value: unknown): string[] =>
  [value ?? []].flat().map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
