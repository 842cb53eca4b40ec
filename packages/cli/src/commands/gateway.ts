import { once } from 'node:events';
import type { Serving } from '@tenon/agent';
import type { Host } from '@tenon/core';
import { explain, fail } from '@tenon/core/internal';
import { withAgent } from '../agent/with-agent.js';
import type { Invocation } from '../invocation.js';
import { logger } from '../print/logger.js';
import { print } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export function run(invocation: Invocation, names: string[]): Promise<number> {
  const named = names.length > 0 ? names : undefined;
  const options = { fixedProject: true, watch: true, mayAsk: false };
  return withAgent(invocation, options, async ({ host, agent, interrupt }) => {
    // Checked first, so that no channel takes messages that cannot be answered.
    await agent.check().catch((error) => {
      warnOf(unreadyChannels(host, named));
      throw error;
    });
    const gateway = await agent.serve({ channels: named, signal: interrupt });
    try {
      if (interrupt.aborted) return EXIT.done;
      const { channels, refused } = gateway;
      if (channels.length === 0 || (named && refused.length > 0)) failToStart(gateway);
      warnOf(refused);
      const lines = channels.map(({ name, address = '' }) => `${MARKS.good} ${style.bold(name)} ${oneLine(address)}`);
      if (invocation.flags.json) print(JSON.stringify({ channels, refused }));
      else print(...lines.map((line) => line.trimEnd()));
      logger.info('The gateway is running. Ctrl-C stops it.');
      await once(interrupt, 'abort');
      return EXIT.done;
    } finally {
      await gateway.close();
    }
  });
}

function warnOf(refused: Serving['refused']): void {
  for (const { name, problem } of refused) logger.warn(`The channel ${name} is not ready. ${explain(problem)}`);
}

const unreadyChannels = (host: Host, named: string[] | undefined) =>
  host
    .listBlocks('channel')
    .filter(({ name, optIn }) => named?.includes(name) ?? !optIn)
    .flatMap(({ name, problems }) => problems.map((problem) => ({ name, problem })));

function failToStart({ channels, refused }: Serving): never {
  const reasons = refused.map(({ name, problem }) => `\n  ${name}: ${explain(problem)}`).join('');
  const message = channels.length > 0 ? 'Not every channel that you named is ready' : 'No channel is ready';
  const hint = 'Install or enable a plugin that has one, or name one. See: tenon use channel';
  return fail('not_ready', message, reasons ? `What is missing:${reasons}` : hint);
}
