import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { decodeText, describeThrown } from '@tenon/core/internal';
import type { Recording } from '@tenon/sdk';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { UsageError } from '../invocation.js';

const MEGABYTES = { prompt: 10, recording: 100 };

/** The prompt from the command line, or from stdin if it is "-" or if nothing else is given. */
export async function promptFrom(given: string | undefined, hasAudio: boolean): Promise<string | undefined> {
  if (given === undefined && hasAudio) return undefined;
  const readsStdin = given === '-' || (given === undefined && !process.stdin.isTTY);
  const prompt = readsStdin ? decodeText(await readUpTo(process.stdin, 'prompt')).replaceAll('\r\n', '\n') : given;
  if (prompt?.trim()) return prompt.trimEnd();
  throw new UsageError('There is no prompt. Give it in quotes, or pipe it in. For a conversation, run: tenon chat');
}

export async function recordingIn(file: string): Promise<Recording> {
  const mimeType = (await import('mime')).default.getType(file);
  // Browsers and phones record sound in these two containers.
  if (!mimeType || !/^(audio\/|video\/(webm|mp4)$)/.test(mimeType)) {
    throw new UsageError(`${file} is not named as audio is. Give a file such as .wav, .mp3, .m4a, .ogg or .webm.`);
  }
  const data = await readUpTo(createReadStream(file), 'recording');
  if (data.length === 0) throw new UsageError(`${file} is empty.`);
  return { data, mimeType: mimeType.replace('video/', 'audio/') };
}

async function readUpTo(stream: Readable, what: keyof typeof MEGABYTES): Promise<Buffer> {
  try {
    return await getStreamAsBuffer(stream, { maxBuffer: MEGABYTES[what] * 1e6 });
  } catch (error) {
    const why =
      error instanceof MaxBufferError ? `it is over the limit of ${MEGABYTES[what]} MB` : describeThrown(error);
    throw new UsageError(`The ${what} cannot be read: ${why}.`);
  }
}
