import { text } from 'node:stream/consumers';
import { type AskRequest, createHost, type ToolInfo } from '@tenon/core';
import { describeThrown, toJson } from '@tenon/core/internal';
import { type Invocation, UsageError } from '../invocation.js';
import { logger } from '../print/logger.js';
import { printJson } from '../print/output.js';
import { showResult } from '../print/result.js';
import { inert } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { interruptSignal } from '../process/interrupts.js';
import { atTerminal, confirm } from '../prompts.js';

export async function run(invocation: Invocation, tool: string, json: string | undefined): Promise<number> {
  const input = parseArguments(json === '-' ? await text(process.stdin) : json);
  const signal = interruptSignal();
  const onAsk = atTerminal() ? askAtTerminal : undefined;
  const host = await createHost({ ...invocation.hostOptions(), startup: 'on-use', onAsk, signal });
  const finished = await host.runTool(tool, input, { via: 'cli', cwd: process.cwd() });
  if (invocation.flags.json) printJson(finished.result);
  else showResult(finished.result);
  if (finished.outcome === 'ok') warnOfStrays(host.tool(tool), input);
  await host.close();

  if (finished.outcome === 'cancelled') return EXIT.interrupted;
  return finished.outcome === 'ok' ? EXIT.done : finished.outcome === 'denied' ? EXIT.denied : EXIT.failed;
}

/** Most schemas drop a field that they do not know, so a misspelt optional one would pass unseen. */
function warnOfStrays(tool: ToolInfo | undefined, input: object | null): void {
  if (!tool?.inputSchema.properties || tool.inputSchema.additionalProperties) return;
  const known = Object.keys(tool.inputSchema.properties);
  const strays = Object.keys(input ?? {}).filter((key) => !known.includes(key));
  if (strays.length === 0) return;
  logger.warn(`${tool.name} does not list "${strays.join('", "')}". Its arguments are: ${known.join(', ') || 'none'}.`);
}

function parseArguments(json: string | undefined): object | null {
  const example = `Write them as one JSON object, such as '{"name":"Ada"}'.`;
  let input: unknown;
  try {
    input = JSON.parse(json?.trim() || '{}');
  } catch (error) {
    // The parser may go on to quote a part of them, in which a credential would not be recognised.
    const why = describeThrown(error).replace(/, (\.{3})?".*/s, '');
    throw new UsageError(`The arguments are not JSON: ${why}. ${example}`);
  }
  if (typeof input === 'object' && !Array.isArray(input)) return input;
  throw new UsageError(`The arguments are not an object. ${example}`);
}

function askAtTerminal({ call, maskedInput, asks, signal }: AskRequest): Promise<boolean> {
  const input = JSON.stringify(JSON.parse(toJson(maskedInput)), null, 2);
  const details = [...asks.map(({ plugin, reason }) => `${plugin}: ${reason}`), `${call.name} ${input}`];
  return confirm('Run it?', inert(details.join('\n')), signal);
}
