import type { BlockKind, Problem } from '@tenon/sdk';
import { BLOCK_KINDS, type BlockOutline } from '../definition/outline.js';
import type { Snapshot } from '../registry/snapshot.js';
import { obstaclesTo } from './selection.js';

export interface BlockInfo extends Pick<BlockOutline, 'kind' | 'name' | 'description' | 'auth'> {
  plugin: string;
  optIn: boolean;
  /** Whether it is the one in use, by selection or by default. Always false for a channel. */
  selected: boolean;
  /** For a provider, the model that it uses where none is named. */
  model?: string;
  /** What keeps it from being used. Empty if it is ready. */
  problems: Problem[];
}

export function describeBlocks(snapshot: Snapshot, only?: BlockKind): BlockInfo[] {
  return (only ? [only] : BLOCK_KINDS).flatMap((kind) => {
    const selected = snapshot.selected(kind);
    return snapshot
      .blocks(kind)
      .claims()
      .map((entry) => {
        const { name, description, auth, optIn = false } = entry.outline;
        const model = kind === 'provider' ? modelOf(snapshot, name) : undefined;
        const about = { kind, name, description, plugin: entry.plugin.id, optIn, selected: name === selected };
        return { ...about, ...(auth && { auth }), ...(model && { model }), problems: obstaclesTo(snapshot, entry) };
      });
  });
}

export function modelOf(snapshot: Snapshot, provider: string): string | undefined {
  const { models } = snapshot.circumstances.config;
  return models.get(provider) ?? snapshot.blocks('provider').claimTo(provider)?.outline.defaultModel;
}
