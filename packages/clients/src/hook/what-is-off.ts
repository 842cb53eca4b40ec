import type { Host } from '@tenon/core';
import { explain } from '@tenon/core/internal';

/** The guards that calls will run without, though the person never disabled them. Clients do not show a hook's stderr. */
export function whatIsOff(host: Host): string {
  const locked = host
    .plugins()
    .filter(({ state, guard }) => guard && state === 'locked')
    .flatMap(({ id, problems }) => problems.map((problem) => `${id} is locked. ${explain(problem)}`));
  const untrusted = host.problems().filter(({ code }) => code === 'untrusted');
  return [...locked, ...untrusted.map(explain)].map((line) => `Tenon: ${line}`).join('\n');
}
