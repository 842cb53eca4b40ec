import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tokenCost } from '../../packages/cli/src/token-cost.js';
import { tokenCosts } from '../../packages/cli/src/token-costs.js';
import { sandbox } from '../support/sandbox.js';

const listing = (description) => [{ name: 'find', description, inputSchema: { type: 'object' } }];

test('kept token counts give way to a changed listing, and to a damaged file', async () => {
  const { home } = sandbox();
  const [short, long] = [listing('Finds.'), listing('Finds all the notes that mention a word.')];
  for (const tools of [short, short, long]) expect(await tokenCosts(tools, home)).toEqual(tools.map(tokenCost));
  writeFileSync(join(home, 'cache/token-costs.json'), '{"version":1,');
  expect(await tokenCosts(long, home)).toEqual(long.map(tokenCost));
});
