import { decodeText } from '@tenon/core/internal';

const MAX_MEGABYTES = 32;

export function readStdin(): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    process.stdin.on('error', reject).on('end', () => resolve(decodeText(Buffer.concat(chunks))));
    process.stdin.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_MEGABYTES * 2 ** 20) chunks.push(chunk);
      else reject(new Error(`The event is over the limit of ${MAX_MEGABYTES} MB`));
    });
  });
}
