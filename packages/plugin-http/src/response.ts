import { type Content, content, image, toolError } from '@tenon/sdk';
import sniffEncoding from 'html-encoding-sniffer';
import { parseMIMEType, type Response } from 'undici';

// The kinds that models take.
const IMAGE = /^image\/(png|jpeg|gif|webp)$/;
const TEXT = /^text\/|[/+](json|xml|yaml|javascript)$/;

type Body = { bytes: Buffer; isCut: boolean };

/** The status line and headers as one block, and the body as the next. */
export async function resultFor(response: Response, maxBytes: number): Promise<Content> {
  const { status, statusText, url, headers } = response;
  const lines = [...headers].map(([name, value]) => `${name}: ${value}`);
  const head = [`HTTP ${status} ${statusText}`.trim(), `URL: ${url}`, ...lines].join('\n');
  const body = await readBody(response, maxBytes);
  return content(status >= 400 ? toolError(head) : head, ...blocksFor(body, headers.get('content-type') ?? ''));
}

/** The stream is decompressed already, and only as far as it is read. */
async function readBody({ body }: Response, maxBytes: number): Promise<Body> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), isCut: size > maxBytes };
}

function blocksFor({ bytes, isCut }: Body, contentType: string): (Content | string)[] {
  if (bytes.length === 0) return [];
  const parsed = parseMIMEType(contentType);
  const type = parsed === 'failure' ? '' : parsed.essence;
  if (IMAGE.test(type) && !isCut) return [image(bytes, type)];

  const charset = parsed === 'failure' ? undefined : parsed.parameters.get('charset');
  // `xml` looks for an XML declaration in place of HTML's <meta>.
  const hints = { xml: type !== 'text/html', transportLayerEncodingLabel: charset, defaultEncoding: 'UTF-8' };
  const encoding = sniffEncoding(bytes, hints);
  // `replacement` stands for the character sets that browsers have dropped, and has no decoder.
  const decoder = new TextDecoder(encoding === 'replacement' ? 'UTF-8' : encoding);
  // As a stream, so that half a character at the cut is dropped.
  const text = decoder.decode(bytes, { stream: true }) + (isCut ? '' : decoder.decode());
  if (!TEXT.test(type) && /[\0\uFFFD]/.test(text)) {
    const size = `${isCut ? 'over the size limit of ' : ''}${bytes.length} bytes`;
    return [`[The body is binary, and is not shown: ${type || 'no type'}, ${size}.]`];
  }
  return isCut ? [text, `[The body is truncated at the size limit of ${bytes.length} bytes.]`] : [text];
}
