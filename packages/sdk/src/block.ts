import type { Context } from './context.js';
import type { Requirement } from './requirement.js';

/** Each kind of block that the agent is made of, and the key that lists them in a plugin's definition. */
export const BLOCK_LISTS = {
  provider: 'providers',
  mode: 'modes',
  compactor: 'compactors',
  transcriber: 'transcribers',
  memory: 'memories',
  channel: 'channels',
} as const;

export type BlockKind = keyof typeof BLOCK_LISTS;

/** The kinds of which one block is in use at a time. Any number of channels can run. */
export const SELECTABLE_KINDS = ['provider', 'mode', 'compactor', 'transcriber', 'memory'] as const;

export type SelectableKind = (typeof SELECTABLE_KINDS)[number];

export interface Block {
  /** What `tenon use` takes: letters, digits, `_`, `-` and `.`; at most 64. */
  name: string;
  description: string;
  /** Checked before each use. While one is unmet the block is refused, with the hint. */
  requirements?: readonly Requirement[];
  /** It is used only when it is named, and never as a default. */
  optIn?: boolean;
}

export interface BlockContext extends Context {
  readonly sessionId: string | undefined;
}
