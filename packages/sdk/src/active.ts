import type { BlockContext } from './block.js';
import type { Channel } from './channel.js';
import type { Compactor } from './compactor.js';
import type { Memory } from './memory.js';
import type { Mode } from './mode.js';
import type { ModelEvent, ModelRequest } from './provider.js';
import type { Transcriber } from './transcriber.js';

interface Identity {
  readonly name: string;
  /** The plugin that has it. Undefined if the config selects a name that no plugin has. */
  readonly plugin: string | undefined;
}

type Bound<Block, Method extends keyof Block> = Identity & {
  readonly [Key in Method]: Block[Key] extends (input: infer Input, ctx: BlockContext) => infer Output
    ? (input: Input) => Promise<Awaited<Output>>
    : never;
};

/** Each kind of block, ready to use. A method starts the plugin, and rejects with the hint if the block is refused. */
export interface ActiveBlocks {
  provider: Identity & {
    /** The model that it uses where a request names none. */
    readonly model: string | undefined;
    stream(request: ModelRequest): AsyncIterable<ModelEvent>;
  };
  mode: Bound<Mode, 'run'>;
  compactor: Bound<Compactor, 'compact'>;
  transcriber: Bound<Transcriber, 'transcribe'>;
  memory: Bound<Memory, 'recall' | 'save' | 'forget'>;
  channel: Bound<Channel, 'start'>;
}
