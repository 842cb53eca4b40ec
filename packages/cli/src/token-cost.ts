import type { ListedTool } from '@tenon/sdk';
import { estimateTokenCount } from 'tokenx';

// The estimate starts a new token wherever punctuation gives way to a word, and schemas repeat most such pieces.
const BEFORE_A_KEY = /(?<=[{,]")(?=[a-z])/;
const costs = new Map<string, number>();

/** An estimate of what a tool adds to each request to a model. Vendors' tokenizers differ. */
export function tokenCost({ name, description, inputSchema }: ListedTool): number {
  let total = 0;
  for (const piece of JSON.stringify({ name, description, inputSchema }).split(BEFORE_A_KEY)) {
    const cost = costs.get(piece) ?? estimateTokenCount(piece);
    costs.set(piece, cost);
    total += cost;
  }
  return total;
}
