import type { ContentBlock, ToolResult } from '@tenon/sdk';

export interface Image {
  data: string;
  mediaType: string;
}

// What both vendors take. Any other image would fail this request, and every later one in the session.
const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];
const MAX_IMAGE_BASE64 = 5 * 1024 * 1024;

/** A result as text and images. What a model cannot be sent is named in its place. */
export function readResult(result: ToolResult, sendImages: boolean): { text: string; images: Image[] } {
  const images: Image[] = [];
  const binary = (data: string, mediaType = 'binary data') => {
    if (!sendImages || !IMAGE_TYPES.includes(mediaType)) return `[${mediaType}, which cannot be shown]`;
    if (data.length > MAX_IMAGE_BASE64) return `[${mediaType}, which is too large to be shown]`;
    return `[image ${images.push({ data, mediaType })}]`;
  };
  const describe = (block: ContentBlock): string => {
    if (block.type === 'text') return block.text;
    if (block.type === 'image' || block.type === 'audio') return binary(block.data, block.mimeType);
    if (block.type === 'resource_link') return `[${block.name}](${block.uri}) ${block.description ?? ''}`.trimEnd();
    const { resource } = block;
    return `${resource.uri}:\n${'text' in resource ? resource.text : binary(resource.blob, resource.mimeType)}`;
  };
  const text = result.content.map(describe).join('\n');
  return { text: text.trim() ? text : (JSON.stringify(result.structuredContent) ?? '(no output)'), images };
}
