// Which block of each kind is in use, and why one cannot be.
import type { BlockKind, Problem } from '@tenon/sdk';
import type { BlockOutline } from '../definition/outline.js';
import { isShipped } from '../discovery/candidate.js';
import { problem } from '../problems.js';
import type { Entry } from '../registry/name-table.js';
import { whyNotActive } from '../registry/plugin-info.js';
import type { Snapshot } from '../registry/snapshot.js';
import { checkRequirement } from '../requirements/check.js';
import { didYouMean } from '../support/nearest.js';

/** What keeps a block from being used. Empty if it is ready. */
export function obstaclesTo(snapshot: Snapshot, { plugin, outline }: Entry<BlockOutline>): Problem[] {
  if (!snapshot.isActive(plugin)) return [whyNotActive(snapshot, plugin).problem];
  const subject = `The ${outline.kind} ${outline.name}`;
  if (snapshot.access.refuses(plugin)) return [snapshot.access.refusalOfBlock(plugin, subject)];
  const unmet = outline.requirements.flatMap(
    (requirement) => (!requirement.optional && checkRequirement(requirement, snapshot, subject)) || [],
  );
  return [...unmet, ...snapshot.unmetSettings(plugin)];
}

/**
 * The block that is used while none is selected: the first ready one that came with the program, or else the only
 * ready one. So no installed plugin displaces another.
 */
export function defaultBlock(snapshot: Snapshot, kind: BlockKind): string | undefined {
  const ready = readyDefaults(snapshot, kind);
  const shipped = ready.find(({ plugin }) => isShipped(plugin.candidate));
  return (shipped ?? (ready.length === 1 ? ready[0] : undefined))?.outline.name;
}

function readyDefaults(snapshot: Snapshot, kind: BlockKind): Entry<BlockOutline>[] {
  const entries = snapshot.blocks(kind).winners();
  return entries.filter((entry) => !entry.outline.optIn && obstaclesTo(snapshot, entry).length === 0);
}

export function noneSelected(snapshot: Snapshot, kind: BlockKind): Problem {
  const ready = readyDefaults(snapshot, kind).map(({ outline }) => outline.name);
  if (ready.length > 1) {
    const message = `No ${kind} is selected, and several are ready: ${ready.join(', ')}`;
    return problem('inactive', message, `Run: tenon use ${kind} NAME`);
  }
  const ways = snapshot
    .blocks(kind)
    .claims()
    .map((entry) => {
      const { name, defaultModel } = entry.outline;
      const model = kind === 'provider' && !defaultModel ? ' --model MODEL' : '';
      return `\n  ${name}: ${obstaclesTo(snapshot, entry)[0]?.hint ?? `Run: tenon use ${kind} ${name}${model}`}`;
    });
  return ways.length > 0
    ? problem('not_ready', `No ${kind} is ready`, `To get one:${ways.join('')}`)
    : problem('missing', `No plugin has a ${kind}`, 'Install or enable one that has. See: tenon plugin list');
}

export function unknownBlock(snapshot: Snapshot, kind: BlockKind, name: string): Problem {
  const names = snapshot
    .blocks(kind)
    .claims()
    .map(({ outline }) => outline.name);
  const others = didYouMean(name, names).trim() || `There are: ${names.join(', ') || 'none'}.`;
  if (kind === 'channel' || snapshot.circumstances.config.selections[kind] !== name) {
    return problem('missing', `No enabled plugin has the ${kind} "${name.slice(0, 200)}"`, others);
  }
  const hint = `Install, enable or mend its plugin, or run: tenon use ${kind} NAME. ${others}`;
  return problem('missing', `The ${kind} "${name}" is selected, but no enabled plugin has it`, hint);
}

/** A problem for each selection whose block is not there. */
export function lostSelections(snapshot: Snapshot): Problem[] {
  const selections = Object.entries(snapshot.circumstances.config.selections) as [BlockKind, string][];
  return selections.flatMap(([kind, name]) =>
    snapshot.blocks(kind).claimTo(name) ? [] : unknownBlock(snapshot, kind, name),
  );
}
