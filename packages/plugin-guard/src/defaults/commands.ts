import type { Run } from '../effect.js';
import { parseGit } from '../git.js';
import { parseOptions } from '../options.js';

const THIS_PLUGIN = /^(@tenon\/)?(plugin-)?guard$/;

export function forcePushes({ program, args }: Run): boolean {
  if (program !== 'git') return false;
  const { subcommand, operands, has } = parseGit(args);
  const isForced = has('f force force-with-lease mirror') || operands.some((refspec) => refspec.startsWith('+'));
  return subcommand === 'push' && isForced && !has('n dry-run');
}

export function resetsHard({ program, args }: Run): boolean {
  if (program !== 'git') return false;
  const { subcommand, has } = parseGit(args);
  return subcommand === 'reset' && has('ha har hard');
}

function parseTenon({ program, args }: Run) {
  const parsed = program === 'tenon' ? parseOptions(args, 'project') : undefined;
  return parsed?.has('h help') ? undefined : parsed;
}

export function givesConsent(run: Run): boolean {
  const tenon = parseTenon(run);
  if (!tenon) return false;
  const [command, verb, plugin = ''] = tenon.operands;
  return (
    tenon.has('trust') ||
    run.variables.get('TENON_TRUST')?.[0] === '1' ||
    run.variables.get('TENON_BUNDLED')?.[0] === '0' ||
    // The console prints its token, with which all of these can be done.
    /^(approve|trust|console|disconnect|plugin (disable|uninstall)|license deactivate)( |$)/.test(
      `${command} ${verb}`,
    ) ||
    (command === 'config' && (verb === 'set' || verb === 'unset') && THIS_PLUGIN.test(plugin))
  );
}

export function setsUpTenon(run: Run): boolean {
  const tenon = parseTenon(run);
  const changing =
    /^(connect|use|login|logout|gateway|config (set|unset)|plugin (install|link|update|enable)|mcp (add|import|remove)|license activate)( |$)/;
  if (!tenon || tenon.has('dry-run')) return false;
  const { operands, has } = tenon;
  const onlyLists = operands[0] === 'use' && operands.length < 3 && !has('model default');
  return !onlyLists && changing.test(operands.slice(0, 2).join(' '));
}
