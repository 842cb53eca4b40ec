import { once } from 'node:events';
import { join } from 'node:path';
import { startConsole } from '@tenon/console';
import { describeThrown } from '@tenon/core/internal';
import type { Invocation } from '../invocation.js';
import { portIn } from '../port-flag.js';
import { logger } from '../print/logger.js';
import { print, printJson } from '../print/output.js';
import { MARKS } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { interruptSignal } from '../process/interrupts.js';
import { atTerminal } from '../prompts.js';

export async function run(invocation: Invocation): Promise<number> {
  const { port = '0', json, open } = invocation.flags;
  const interrupted = once(interruptSignal(), 'abort');
  const served = await startConsole({
    // Trust is given in the page, where the person sees what the project brings.
    host: { ...invocation.hostOptions({ mayAsk: false }), announce: false },
    port: portIn(String(port)),
    webRoot: join(import.meta.dirname, 'web'),
  });

  try {
    if (json) printJson({ url: served.url });
    else print(`${MARKS.good} The console is at ${served.url}`, '  Keep that address to yourself. Ctrl-C stops it.');
    if (open && !json && atTerminal()) void openBrowser(served.launchUrl());
    await Promise.race([interrupted, served.ready.then(() => interrupted)]);
  } finally {
    await served.close();
  }
  return EXIT.done;
}

async function openBrowser(url: string): Promise<void> {
  const warn = (error: unknown) => logger.warn(`No browser could be opened: ${describeThrown(error)}`);
  const { default: open } = await import('open');
  await open(url).then((opener) => opener.on('error', warn), warn);
}
