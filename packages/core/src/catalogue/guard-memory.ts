import type { Problem } from '@tenon/sdk';
import * as v from 'valibot';
import { type Guarded, TOOL_HOOKS, textsWhere } from '../definition/outline.js';
import type { Candidate } from '../discovery/candidate.js';
import { problemOf } from '../problems.js';
import { homeLayout } from '../storage/home.js';
import { readText } from '../storage/read-text.js';
import { readStored, updateStored } from '../storage/stored-file.js';
import { sameJson } from '../support/json.js';

const guardShape = v.object({
  id: v.string(),
  tools: v.union([v.literal(true), v.array(v.string())]),
  gatewayMessages: v.optional(v.literal(true)),
  messages: v.optional(v.literal(true)),
  responses: v.optional(v.literal(true)),
});
const FORMAT = { version: 1, shape: v.object({ guards: v.optional(v.record(v.string(), guardShape), {}) }) };

type Remembered = Guarded & { id: string };

const NAMES_A_TOOL_HOOK = new RegExp(`\\b(${TOOL_HOOKS.join('|')})\\b`, 'i');

/** Which plugins last loaded as guards, by place. It is kept outside the cache, which may be deleted at any time. */
export class GuardMemory {
  /** Set if the file has been read and could not be. */
  fault: Problem | undefined;
  readonly #file: string | undefined;
  readonly #changes = new Map<string, Remembered | undefined>();
  #known: Record<string, Remembered | undefined> | undefined;

  constructor(home: string | undefined) {
    this.#file = home && homeLayout.guards(home);
  }

  recall(place: string): Remembered | undefined {
    return this.#read()[place];
  }

  remember({ place, id }: Candidate, guarded: Guarded | undefined): void {
    const guard = guarded && { id, ...guarded };
    if (sameJson(guard, this.recall(place))) return;
    this.#read()[place] = guard;
    this.#changes.set(place, guard);
  }

  /** What a plugin that cannot be imported is taken to guard. When in doubt, every tool. */
  presume(candidate: Candidate): Guarded | undefined {
    const remembered = this.recall(candidate.place);
    if (remembered) return remembered;
    const text = textOf(candidate.entry);
    const tools =
      this.fault !== undefined ||
      candidate.kinds.includes('hooks') ||
      text === undefined ||
      NAMES_A_TOOL_HOOK.test(text);
    // Messages are not stopped on mere doubt: the person may want to ask the agent to mend it.
    const texts = textsWhere((hook) => new RegExp(`\\b${hook}\\b`).test(text ?? ''));
    return tools || texts ? { tools: tools || [], ...texts } : undefined;
  }

  /** Reads the file again at the next need, unless there are changes to save. */
  refresh(): void {
    if (this.#changes.size > 0 || !this.#file) return;
    this.#known = undefined;
    this.fault = undefined;
  }

  /** For a plugin that the user has uninstalled. */
  forget(id: string, isIn: (place: string) => boolean): void {
    for (const [place, guard] of Object.entries(this.#read())) {
      if (guard?.id === id && isIn(place)) this.#changes.set(place, undefined);
    }
  }

  async save(): Promise<void> {
    if (!this.#file || this.#changes.size === 0) return;
    const changes = Object.fromEntries(this.#changes);
    this.#changes.clear();
    await updateStored(FORMAT, this.#file, ({ guards }) => ({ guards: { ...guards, ...changes } }));
  }

  #read() {
    try {
      this.#known ??= this.#file ? { ...readStored(FORMAT, this.#file).value.guards } : {};
    } catch (error) {
      this.fault = problemOf(error);
      this.#known = {};
    }
    return this.#known;
  }
}

/** Undefined if the entry is there and cannot be read. */
function textOf(entry: string | undefined): string | undefined {
  try {
    return (entry && readText(entry)) || '';
  } catch {
    return undefined;
  }
}
