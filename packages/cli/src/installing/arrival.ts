import type { PluginInfo } from '@tenon/core';
import { setPluginEnabled, tryPlugin } from '@tenon/core/internal';
import { type Installed, settleIn } from '@tenon/installer';
import type { Invocation } from '../invocation.js';
import { serverJson, serverLines } from '../mounting.js';
import { print, problemLines } from '../print/output.js';
import { announceHostProblems } from '../print/problems.js';
import { count, MARKS, oneLine, style } from '../print/style.js';
import { atTerminal } from '../prompts.js';
import { askForMissingSettings } from '../settings-prompts.js';

type Verb = 'Installed' | 'Updated' | 'Linked';

/** Shows a plugin that is now in place, asks for its settings and tells it that it is on. Returns what `--json` prints. */
export async function welcome(invocation: Invocation, verb: Verb, installed: Installed) {
  const { origin, replaced, skippedScripts } = installed;
  let { plugin, leftOff } = installed;
  const { id } = plugin;
  const say = (lines: string[]) => !invocation.flags.json && lines.length > 0 && print(...lines);
  const options = { ...invocation.hostOptions({ mayAsk: false }), announce: false };
  const asUsers = { ...options, projectPath: undefined };
  say([...headline(verb, installed), ...additions(plugin), ...scriptLines(installed), ...needs(plugin)]);

  if (!invocation.flags.json && atTerminal() && plugin.settings && plugin.problems.length > 0) {
    await askForMissingSettings(invocation, id);
    plugin = await tryPlugin(asUsers, { id });
    if (leftOff && plugin.state === 'active') {
      await setPluginEnabled(invocation.home, id, true);
      leftOff = false;
    }
    if (plugin.problems.length === 0) say([`${MARKS.good} It has all that it needs.`]);
  }

  const { inventory, listed, enabled } = await settleIn(installed, options);
  announceHostProblems(inventory);
  const servers = inventory.plugins().filter((other) => other.source === 'user' && other.id.startsWith(`${id}/`));
  say(servers.flatMap(serverLines));

  const turnOn = `run: tenon plugin enable ${oneLine(id)}`;
  if (leftOff) say([`${MARKS.warning} It is left off: it is a guard, and cannot start. Once it can, ${turnOn}`]);
  else if (!enabled) say([`${MARKS.off} It is disabled. To turn it on, ${turnOn}`]);
  else if (listed?.state === 'shadowed') {
    say([`${MARKS.warning} It is not used here.`, ...listed.problems.flatMap((problem) => problemLines(problem))]);
  }

  const { version, path, guard, tools, commands, skills, hooks, problems } = plugin;
  const state = !enabled || listed?.state === 'shadowed' ? listed?.state : plugin.state;
  const previousVersion = replaced?.version ?? null;
  const adds = { guard, tools, commands, skills, hooks, servers: servers.map(serverJson) };
  return {
    id,
    version,
    previousVersion,
    origin: origin ?? null,
    path,
    enabled,
    state,
    ...adds,
    problems,
    skippedScripts,
  };
}

function headline(verb: Verb, { plugin, origin, replaced }: Installed): string[] {
  const name = `${style.bold(oneLine(plugin.id))} ${oneLine(plugin.version ?? '')}`.trimEnd();
  const from = [origin?.spec ?? plugin.path, origin?.commit && `at ${origin.commit.slice(0, 7)}`]
    .filter(Boolean)
    .join(' ');
  const old = replaced?.how === 'linked' ? `the link to ${replaced.dir ?? 'a folder that is gone'}` : replaced?.version;
  return [`${MARKS.good} ${verb} ${name} from ${oneLine(from)}`, ...field('Replaces', old ? [old] : [])];
}

const field = (label: string, values: string[]) =>
  values.length > 0 ? [`  ${style.dim(label.padEnd(10))}${oneLine(values.join(', '))}`] : [];

function additions({ tools, commands, skills, hooks, guard }: PluginInfo): string[] {
  const names = (blocks: readonly { name: string }[]) => blocks.map(({ name }) => name);
  return [
    ...field('Tools', names(tools)),
    ...field('Commands', names(commands)),
    ...field('Skills', names(skills)),
    ...field(guard ? 'Guard' : 'Hooks', Object.keys(hooks)),
  ];
}

function scriptLines({ plugin, skippedScripts }: Installed): string[] {
  if (skippedScripts.length === 0) return [];
  return [
    `${MARKS.warning} Skipped ${count(skippedScripts.length, 'install script')}:`,
    ...skippedScripts.map((script) => `  ${oneLine(`${script.package} (${script.event}): ${script.command}`)}`),
    `  ${style.cyan('→')} If it needs them and you trust them, run: tenon plugin update ${oneLine(plugin.id)} --allow-scripts`,
  ];
}

function needs({ problems, trace }: PluginInfo): string[] {
  if (problems.length === 0) return [];
  return [`${MARKS.warning} It still needs attention:`, ...problems.flatMap((problem) => problemLines(problem, trace))];
}
