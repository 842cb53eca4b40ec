import { checkConnections } from '@tenon/clients/connect';
import { createHost, type HostProblem, type PluginInfo, type Project } from '@tenon/core';
import { manifestFor } from '@tenon/core/internal';
import { version } from '../../package.json';
import { connectionLines } from '../connecting/print-connections.js';
import type { Invocation } from '../invocation.js';
import { print, printJson, problemLines } from '../print/output.js';
import { hostProblems, needsAttention, pluginReport } from '../print/problems.js';
import { count, MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { interruptSignal } from '../process/interrupts.js';

export async function run(invocation: Invocation): Promise<number> {
  const signal = interruptSignal();
  const host = await createHost({ ...invocation.hostOptions(), startup: 'on-use', announce: false, signal });
  await host.start();
  const plugins = host.plugins();
  const problems = hostProblems(host);
  await host.close();
  const { home } = invocation;
  const connections = await checkConnections({ home, project: host.project, env: process.env, signal });
  signal.throwIfAborted();

  const ok =
    !problems.some(({ blocksCalls }) => blocksCalls) &&
    !plugins.some(({ state }) => state === 'failed') &&
    !connections.some(({ state }) => state === 'broken');
  if (invocation.flags.json) {
    printJson({
      ok,
      home,
      project: host.project ?? null,
      problems,
      plugins: manifestFor(plugins).plugins,
      connections,
    });
  } else {
    const elsewhere = connections.flatMap((connection) => connection.problems).length;
    const summary = findings(plugins, problems, elsewhere, ok);
    print(...setting(home, host.project), '', ...connections.flatMap(connectionLines), ...summary);
  }
  return ok ? EXIT.done : EXIT.failed;
}

function setting(home: string, project: Project | undefined): string[] {
  const where = project ? `${project.path}${project.trusted ? '' : ' (untrusted)'}` : 'none';
  return Object.entries({ Tenon: `${version}, on Node ${process.versions.node}`, Home: home, Project: where }).map(
    ([label, value]) => style.dim(label.padEnd(9)) + oneLine(value),
  );
}

function findings(plugins: PluginInfo[], problems: HostProblem[], elsewhere: number, ok: boolean): string[] {
  const troubled = plugins.filter(needsAttention);
  const reports = [
    ...troubled.map(pluginReport),
    ...problems.map((problem) => [
      problem.blocksCalls
        ? `${MARKS.bad} ${style.bold('Calls are blocked')}`
        : `${MARKS.warning} ${style.bold('Warning')}`,
      ...problemLines(problem),
    ]),
  ];
  const states = [...new Set(plugins.map(({ state }) => state))];
  const tally = states.map((state) => `${plugins.filter((plugin) => plugin.state === state).length} ${state}`);
  const total = troubled.reduce((sum, plugin) => sum + plugin.problems.length, problems.length + elsewhere);
  const mark = !ok ? MARKS.bad : total > 0 ? MARKS.warning : MARKS.good;
  const found = `${count(plugins.length, 'plugin')}${tally.length > 0 ? `: ${tally.join(', ')}` : ''}`;
  return [
    ...reports.flatMap((lines) => [...lines, '']),
    `${mark} ${found}. ${total ? count(total, 'problem') : 'No problems'}.`,
  ];
}
