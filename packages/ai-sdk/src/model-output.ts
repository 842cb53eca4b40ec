import type { ContentBlock, ToolResult } from '@tenon/sdk';
import type { ToolResultPart } from 'ai';
import { textOf } from './tool-call-error.js';

type Output = ToolResultPart['output'];
type Part = Extract<Output, { type: 'content' }>['value'][number];

/** Plain text where that is enough, since not every provider takes a list of parts. */
export function modelOutput(result: ToolResult): Output {
  if (result.content.every(({ type }) => type === 'text')) return { type: 'text', value: textOf(result) };
  return { type: 'content', value: result.content.map(partFor) };
}

function partFor(block: ContentBlock): Part {
  switch (block.type) {
    case 'text':
      return { type: 'text', text: block.text };
    case 'image':
    case 'audio':
      return binaryPart(block.data, block.mimeType);
    case 'resource_link':
      return { type: 'text', text: JSON.stringify(block) };
    case 'resource':
      return 'text' in block.resource
        ? { type: 'text', text: block.resource.text }
        : binaryPart(block.resource.blob, block.resource.mimeType);
  }
}

function binaryPart(data: string, mediaType = 'application/octet-stream'): Part {
  return { type: 'file', mediaType, data: { type: 'data', data } };
}
