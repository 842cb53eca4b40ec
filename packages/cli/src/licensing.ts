import { type LicenseConfig, TenonError } from '@tenon/core';
import { explain } from '@tenon/core/internal';
import { checkLicense } from '@tenon/license';
import type { Invocation } from './invocation.js';
import { logger } from './print/logger.js';
import { print, printJson, problemLines } from './print/output.js';
import { MARKS, oneLine, style } from './print/style.js';
import { EXIT } from './process/exit.js';
import { interruptSignal } from './process/interrupts.js';
import { secrets } from './secrets.js';

export const maskLicense = (token: string): void => secrets.addCredential(token, 'license');

/** Prints the licence and, after a fresh lookup, the team. The licence's own text is never shown. */
export async function showLicense({ home, flags }: Invocation, config: LicenseConfig): Promise<number> {
  const options = { home, config: { ...config, ttlMs: 0 }, signal: interruptSignal(), mask: maskLicense };
  const status = await checkLicense(options).catch((error) => {
    if (error instanceof TenonError) return error;
    throw error;
  });
  const unknown = { holder: null, tier: null, expiresAt: null, team: null, reason: null };
  if (status instanceof TenonError) {
    if (flags.json) printJson({ state: 'error', entitled: true, ...unknown, problems: [status.problem] });
    else
      print(`${MARKS.warning} The licence could not be checked, so pro plugins run.`, ...problemLines(status.problem));
    return EXIT.failed;
  }

  const { state, entitled, license, team = null, reason = null, warning } = status;
  if (flags.json) {
    printJson({ state, entitled, ...unknown, ...license, team, reason, problems: warning ? [warning] : [] });
    return EXIT.done;
  }
  const facts = {
    Holder: license?.holder,
    Tier: license?.tier,
    Expires: license && (license.expiresAt ?? 'never'),
    Team: team?.checkedAt && `${team.name ?? 'none'}, as of ${team.checkedAt}`,
    Upgrade: !entitled && config.upgradeUrl,
  };
  print(
    entitled ? `${MARKS.good} Pro plugins are unlocked.` : `${MARKS.off} Pro plugins are locked. ${reason}.`,
    ...Object.entries(facts).flatMap(([label, text]) =>
      text ? `  ${style.dim(label.padEnd(9))}${oneLine(text)}` : [],
    ),
  );
  if (warning) logger.warn(oneLine(explain(warning)));
  return EXIT.done;
}
