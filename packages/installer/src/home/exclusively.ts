import { homeLayout, withLock } from '@tenon/core/internal';

/** Runs a change to the plugin directory while no other run can. It must be brief, and run no plugin's code. */
export function exclusively<T>(home: string, change: () => Promise<T>): Promise<T> {
  return withLock(homeLayout.installed(home), change);
}
