import type { ContentBlock, ToolResult } from '@tenon/sdk';
import type { Secrets } from './secrets.js';

const isBareText = (block: ContentBlock): block is ContentBlock & { type: 'text' } =>
  block.type === 'text' && Object.keys(block).length === 2;

/** Masks what a result says, and leaves alone what makes it valid: block types, images and sound. */
export function maskResult(result: ToolResult, secrets: Secrets, author: string | undefined): ToolResult {
  const mask = <T>(value: T) => secrets.maskJson(value, author);
  // A text file that was read as bytes is still text. Bytes that hold no secret go out exactly as they came.
  const maskBlob = (blob: string) => {
    const text = Buffer.from(blob, 'base64').toString();
    const masked = mask(text);
    return masked === text ? blob : Buffer.from(masked).toString('base64');
  };
  const maskBlock = ({ type, ...rest }: ContentBlock): ContentBlock => {
    if ('data' in rest) return { type, ...mask({ ...rest, data: '' }), data: rest.data } as ContentBlock;
    if (!('resource' in rest && 'blob' in rest.resource)) return { type, ...mask(rest) } as ContentBlock;
    return {
      type: 'resource',
      resource: { ...mask({ ...rest.resource, blob: '' }), blob: maskBlob(rest.resource.blob) },
    };
  };
  const { content, structuredContent } = result;
  return {
    ...result,
    content: content.map((block) =>
      isBareText(block) ? { type: 'text', text: secrets.maskText(block.text, author) } : maskBlock(block),
    ),
    ...(structuredContent !== undefined && { structuredContent: mask(structuredContent) }),
  };
}
