import { fail } from '@tenon/core/internal';
import type { InstallerOptions, Takeover } from '@tenon/installer';
import type { Invocation } from '../invocation.js';
import { logger } from '../print/logger.js';
import { errorStyle, oneLine } from '../print/style.js';
import { interruptSignal } from '../process/interrupts.js';
import { atTerminal, confirm } from '../prompts.js';

export function installerOptions(invocation: Invocation): InstallerOptions {
  return {
    ...invocation.hostOptions({ mayAsk: false }),
    home: invocation.home,
    allowScripts: invocation.flags.allowScripts === true,
    signal: interruptSignal(),
    onTakeover: (takeover) => warnOrAsk(takeover, !invocation.flags.json && atTerminal()),
    onProgress: (message) => process.stderr.write(`${errorStyle.dim(`${oneLine(message)}…`)}\n`),
  };
}

async function warnOrAsk({ id, from, to, hasCredentials }: Takeover, mayAsk: boolean): Promise<void> {
  const gets = hasCredentials ? 'stored credentials, settings and data' : 'settings and data';
  const warning = oneLine(
    `${id}${from ? ` from ${from}` : ''} is about to be replaced by the one from ${to}, which gets its ${gets}.`,
  );
  if (!hasCredentials || !mayAsk) return logger.warn(warning);
  if (await confirm('Replace it?', warning)) return;
  const hint = `To install it without the credentials, first run: tenon plugin uninstall ${id} --purge`;
  fail('install_refused', `${id} was kept, so nothing was changed`, hint);
}
