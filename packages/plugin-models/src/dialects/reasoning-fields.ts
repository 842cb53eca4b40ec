import type { MetadataExtractor } from '@ai-sdk/openai-compatible';
import { isJSONObject, type JSONObject } from '@ai-sdk/provider';

const TEXT_FIELDS = ['reasoning_content', 'reasoning'];

/**
 * Collects a model's reasoning under the names that its server used, to be sent back under the same ones: some servers
 * insist on their own field and refuse another's. OpenRouter's `reasoning_details` hold the signatures.
 */
export const reasoningFields: MetadataExtractor = {
  extractMetadata: async () => undefined,
  createStreamExtractor() {
    const fields: JSONObject = {};
    const details: JSONObject[] = [];
    return {
      processChunk(chunk) {
        const delta = (chunk as { choices?: { delta?: JSONObject }[] }).choices?.[0]?.delta ?? {};
        for (const name of TEXT_FIELDS) if (delta[name]) fields[name] = `${fields[name] ?? ''}${delta[name]}`;
        for (const piece of [delta.reasoning_details].flat()) if (isJSONObject(piece)) append(details, piece);
      },
      buildMetadata() {
        if (details.length > 0) fields.reasoning_details = details;
        return Object.keys(fields).length > 0 ? { openaiCompatible: fields } : undefined;
      },
    };
  },
};

/** A block of text is streamed in pieces, and its signature is of the whole. */
function append(details: JSONObject[], piece: JSONObject): void {
  const last = details.at(-1);
  const key = { 'reasoning.text': 'text', 'reasoning.summary': 'summary' }[String(piece.type)];
  if (!key || !last || last.type !== piece.type || last.index !== piece.index || last.signature) {
    details.push({ ...piece });
    return;
  }
  last[key] = `${last[key] ?? ''}${piece[key] ?? ''}`;
  if (piece.signature) last.signature = piece.signature;
}
