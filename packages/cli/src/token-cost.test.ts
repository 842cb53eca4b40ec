import { estimateTokenCount } from 'tokenx';
import { expect, test } from 'vitest';
import { tokenCost } from './token-cost.js';

test.each(['Plain words, 12345.', 'a ,"quoted" {"key":\n\t1}', 'größer, été', '検索する、「語」。', '🙂', ''])(
  'counting piece by piece gives the estimate of the whole, with %j',
  (text) => {
    const inputSchema = { type: 'object' as const, properties: { [text]: { enum: [text, 'x'], description: text } } };
    const tool = { name: 'find_notes', description: text, inputSchema };
    expect(tokenCost(tool)).toBe(estimateTokenCount(JSON.stringify(tool)));
  },
);
