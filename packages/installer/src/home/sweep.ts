import { copiesIn, isSpent, removeCopy } from './copies.js';
import { exclusively } from './exclusively.js';
import { userPlugins } from './user-plugins.js';

/** Removes what killed runs left behind, and versions that were replaced a while ago. */
export async function sweep(home: string): Promise<void> {
  const spent = await exclusively(home, async () => {
    const inUse = userPlugins(home).map(({ copy }) => copy);
    return copiesIn(home).filter((found) => !inUse.includes(found.copy) && isSpent(found));
  });
  // One that resists, such as a native module that Windows has loaded, is left for the next run.
  await Promise.allSettled(spent.map(({ copy }) => removeCopy(copy)));
}
