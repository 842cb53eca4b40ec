import type { ActiveBlocks, BlockKind, ModelRequest } from '@tenon/sdk';
import { BLOCK_METHODS } from '../definition/outline.js';
import type { CallOptions, CallScope } from '../pipeline/call-options.js';
import { TenonError } from '../problems.js';
import type { Starter } from '../requests/started.js';
import type { Secrets } from '../settings/secrets.js';
import { modelOf } from './block-info.js';
import { noneSelected } from './selection.js';

export interface BlockSources extends Starter {
  secrets: Secrets;
}

export interface ActivateOptions extends Pick<CallOptions, 'signal' | 'sessionId' | 'caller' | 'cwd' | 'onAsk'> {
  /** Default: the one that is selected. */
  name?: string;
}

// Most hosts never use a block, and need not load what runs one.
const runner = () => import('./run-block.js');

/** A block by name, whose methods run within `scope`. Each use finds the block afresh, and so follows a reload. */
export function handleFor<Kind extends BlockKind>(
  sources: BlockSources,
  kind: Kind,
  name: string,
  scope: CallScope,
): ActiveBlocks[Kind] {
  const snapshot = sources.registry.current;
  const identity = { name, plugin: snapshot.blocks(kind).claimTo(name)?.plugin.id };
  if (kind === 'provider') {
    const model = modelOf(snapshot, name);
    async function* stream(request: ModelRequest) {
      yield* (await runner()).streamFrom(sources, name, { ...request, model: request.model ?? model }, scope);
    }
    return { ...identity, model, stream } as ActiveBlocks['provider'] as ActiveBlocks[Kind];
  }
  const methods = BLOCK_METHODS[kind].map((method) => [
    method,
    async (input: unknown) => (await runner()).runBlock(sources, [kind, name, method], input, scope),
  ]);
  return { ...identity, ...Object.fromEntries(methods) };
}

/** Starts a block's plugin and checks its requirements. Throws a `TenonError`, with the hint, if it cannot be used. */
export async function activate<Kind extends BlockKind>(
  sources: BlockSources,
  kind: Kind,
  { name, signal = new AbortController().signal, ...options }: ActivateOptions,
): Promise<ActiveBlocks[Kind]> {
  const { registry, lifecycle } = sources;
  const [fault] = registry.circumstances.faults;
  if (fault) throw new TenonError(fault);
  await lifecycle.outlineAll();
  // An `onInit` may set the fact that makes one ready.
  if ((name ?? registry.recheck().selected(kind)) === undefined) await lifecycle.runInits();
  const chosen = name ?? registry.current.selected(kind);
  if (chosen === undefined) throw new TenonError(noneSelected(registry.current, kind));
  await (await import('./block-use.js')).readyBlock(sources, kind, chosen);
  return handleFor(sources, kind, chosen, { signal, depth: 0, options, starter: undefined });
}
