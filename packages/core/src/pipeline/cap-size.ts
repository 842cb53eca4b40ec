import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ContentBlock, ToolResult } from '@tenon/sdk';
import { describeThrown } from '../problems.js';
import { fileNameFor, homeLayout } from '../storage/home.js';
import type { StorageRoot } from '../storage/storage-root.js';
import { statOf } from '../support/paths.js';

const KEPT_FOR_HOURS = 24;
const SWEEP_EVERY_MS = 600_000;

const sweptAt = new WeakMap<StorageRoot, number>();

function textOf(block: ContentBlock): string | undefined {
  if (block.type === 'text') return block.text;
  return block.type === 'resource' && 'text' in block.resource ? block.resource.text : undefined;
}

/** Holds a result's text to `maxChars`, notice included, and saves the whole of it. Images and sound are not counted. */
export function capSize(result: ToolResult, maxChars: number, callId: string, storage: StorageRoot): ToolResult {
  let length = 0;
  for (const block of result.content) length += textOf(block)?.length ?? 0;
  const structured = result.structuredContent === undefined ? '' : JSON.stringify(result.structuredContent);
  if (length <= maxChars && structured.length <= maxChars) return result;

  const texts = result.content.flatMap((block) => textOf(block) ?? []);
  // Part of a structure would not fit its schema, so one that is too large goes whole.
  const dropsStructure = structured.length > maxChars;
  const whole = [...texts, ...(dropsStructure && !texts.includes(structured) ? [structured] : [])].join('\n');
  const notice = `\n[Truncated: the result has ${whole.length} characters. ${save(whole, callId, storage)}]`;
  // The cut must not part a surrogate pair.
  const head = whole.slice(0, Math.max(0, maxChars - notice.length)).replace(/[\uD800-\uDBFF]$/, '');

  const { structuredContent, ...rest } = result;
  return {
    ...(dropsStructure ? rest : result),
    content: [{ type: 'text', text: head + notice }, ...result.content.filter((block) => textOf(block) === undefined)],
  };
}

function save(text: string, callId: string, storage: StorageRoot): string {
  try {
    const dir = storage.folder(homeLayout.results);
    // A sweep looks at every saved result, so one for each would make the next ever dearer.
    if (Date.now() - (sweptAt.get(storage) ?? 0) > SWEEP_EVERY_MS) {
      removeExpiredResults(dir);
      sweptAt.set(storage, Date.now());
    }
    const file = join(dir, `${fileNameFor(callId)}.txt`);
    writeFileSync(file, text, { mode: 0o600 });
    return `All of it is in ${file} for ${KEPT_FOR_HOURS} hours.`;
  } catch (error) {
    return `The rest could not be saved: ${describeThrown(error)}`;
  }
}

export function removeExpiredResults(dir: string): void {
  const expiry = Date.now() - KEPT_FOR_HOURS * 3_600_000;
  for (const name of statOf(dir) ? readdirSync(dir) : []) {
    const file = join(dir, name);
    if ((statOf(file)?.mtimeMs ?? expiry) < expiry) rmSync(file, { force: true, recursive: true });
  }
}
