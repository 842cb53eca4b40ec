import { createHost, inspect } from '@tenon/core';
import type { BlockKind, SelectableKind } from '@tenon/sdk';
import { BLOCK_LISTS } from '@tenon/sdk/host';
import { type Invocation, UsageError } from '../invocation.js';
import { blockLines } from '../print/blocks.js';
import { logger } from '../print/logger.js';
import { print, printJson } from '../print/output.js';
import { announceHostProblems } from '../print/problems.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { interruptSignal } from '../process/interrupts.js';

const KINDS = Object.keys(BLOCK_LISTS) as BlockKind[];

export async function run(invocation: Invocation, word?: string, name?: string): Promise<number> {
  const { model, default: toDefault, inProject } = invocation.flags;
  const kind = KINDS.find((known) => known === word || BLOCK_LISTS[known] === word);
  if (word !== undefined && !kind) {
    const example = 'Name the kind first, as in: tenon use provider openai --model MODEL';
    throw new UsageError(`"${word}" is no kind of block. There are: ${KINDS.join(', ')}.\n${example}`);
  }
  if ((name ?? model ?? toDefault ?? inProject) === undefined) return list(invocation, kind);

  if (kind === 'channel') throw new UsageError('Channels are not selected. To start one, run: tenon gateway NAME');
  if (model !== undefined && kind !== 'provider') throw new UsageError('--model goes with: tenon use provider NAME');
  if (model === '') throw new UsageError("--model takes a model's name.");
  if (toDefault && (name ?? model) !== undefined) throw new UsageError('--default takes no name and no model.');
  if (!kind || (name ?? model ?? toDefault) === undefined) {
    throw new UsageError(`Say what to use: tenon use ${kind ?? 'KIND'} NAME, or tenon use ${kind ?? 'KIND'} --default`);
  }
  return select(invocation, kind, name);
}

async function list(invocation: Invocation, kind: BlockKind | undefined): Promise<number> {
  const inventory = await inspect(invocation.hostOptions());
  const blocks = inventory.listBlocks(kind);
  announceHostProblems(inventory);
  if (invocation.flags.json) printJson({ blocks });
  else print(...(kind ? [kind] : KINDS).flatMap((each) => ['', ...blockLines(each, blocks)]).slice(1));
  return EXIT.done;
}

async function select(invocation: Invocation, kind: SelectableKind, given: string | undefined): Promise<number> {
  const model = invocation.flags.model as string | undefined;
  const inProject = invocation.flags.inProject === true;
  const host = await createHost({ ...invocation.hostOptions(), startup: 'on-use', signal: interruptSignal() });
  try {
    const name = given ?? (model === undefined ? undefined : (await host.activate(kind)).name);
    await host.use(kind, name, { model, inProject });

    const now = host.listBlocks(kind).find(({ selected }) => selected);
    if (invocation.flags.json) printJson({ kind, name: now?.name ?? null, model: now?.model });
    else if (!now) print(`${MARKS.good} No ${kind} is in use now. See: tenon use ${kind}`);
    else {
      const withModel = now.model ? `, with the model ${style.bold(oneLine(now.model))}` : '';
      print(`${MARKS.good} The ${kind} in use is ${style.bold(now.name)}${withModel}.`);
    }
    if (name !== undefined && (now?.name !== name || (model !== undefined && now.model !== model))) {
      logger.warn('Your choice is stored, but this project has its own. To change that one, add --in-project.');
    }
  } finally {
    await host.close();
  }
  return EXIT.done;
}
