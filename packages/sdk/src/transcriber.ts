import type { Block, BlockContext } from './block.js';

export interface Recording {
  data: Uint8Array;
  mimeType: string;
}

export interface Transcriber extends Block {
  transcribe(recording: Recording, ctx: BlockContext): string | Promise<string>;
}

/**
 * Defines how speech becomes text.
 *
 * @example
 * const local = defineTranscriber({
 *   name: 'whisper-cpp',
 *   description: 'Transcribes on this machine.',
 *   requirements: [{ kind: 'binary', name: 'whisper-cli' }],
 *   transcribe: ({ data }, ctx) => runWhisper(data, ctx.signal),
 * });
 */
export function defineTranscriber(transcriber: Transcriber): Transcriber {
  return transcriber;
}
