import { inspect } from '@tenon/core';
import { explain, fail } from '@tenon/core/internal';
import type { Invocation } from '../invocation.js';
import { logger } from '../print/logger.js';

/** Where a provider's key is kept. A name that matches none is not repeated, since it may be the key itself. */
export async function keyOf(invocation: Invocation, name: string) {
  const inventory = await inspect(invocation.hostOptions());
  const providers = inventory.listBlocks('provider');
  const provider = providers.find((known) => known.name === name);
  if (!provider) {
    for (const problem of inventory.problems()) if (problem.blocksCalls) logger.error(explain(problem));
    const names = providers.filter(({ auth }) => auth).map((known) => known.name);
    fail(
      'missing',
      'No enabled plugin has a provider of that name',
      `Those that take a key: ${names.join(', ') || 'none'}.`,
    );
  }
  if (!provider.auth)
    fail('unknown_setting', `The provider ${name} takes no key`, `To use it, run: tenon use provider ${name}`);
  return { plugin: provider.plugin, ...provider.auth };
}
