import { isRecord } from '@tenon/core/internal';
import { split } from 'shlex';
import { type Connection, committedIn } from './connection.js';
import type { Entry, Start } from './connector.js';
import { launcherOf } from './launcher.js';

/** The Tenon that a connection in the user's own files runs. */
export interface Installation {
  node: string;
  script: string;
  /** `TENON_HOME`, where it is set. */
  home?: string | undefined;
}

export type ServerEntry = Entry & { command: string; args: string[]; env?: Record<string, string> };

/** The name that `sh -c` is given for itself, by which a hook is known as Tenon's. */
const HOOK_MARK = 'tenon-hook';

// Codex and Gemini CLI block only on exit code 2 with a reason, and Codex not if the event goes unread.
const OR_DENY =
  '|| { cat >/dev/null; echo "Denied: Tenon could not judge this. To see why, run: tenon doctor" >&2; exit 2; }';

const singleQuoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

// Some clients expand `$NAME` in their settings, quoted or not, so a `$` is also parted from what follows it.
const quote = (word: string) => (/^[\w./=@-]+$/.test(word) ? word : singleQuoted(word).replaceAll('$', () => "$''"));

/** Goes up to the project, no further than the top of the checkout, and runs its launcher. */
function launch(project: string, start: Start | undefined, args: string): string {
  const launcher = launcherOf(project);
  const given = start && ('variable' in start ? `"$${start.variable}"` : '"$1"');
  return [
    ...(given ? [`[ -z ${given} ] || cd ${given} || exit 2`] : []),
    `until [ -f ${launcher} ] || [ -e .git ] || [ . -ef .. ]; do cd -P .. || break; done`,
    `${args.startsWith('serve') ? 'exec ' : ''}sh ${launcher} ${args} --project .`,
  ].join('; ');
}

// The script goes to `sh`, since a client may run the command in the user's own shell, which may be fish.
export function hookCommand({ client, project }: Connection, { node, script, home }: Installation): string {
  if (project) {
    const run = launch(project, client.hooks?.start, `hook ${client.name} --scope project`);
    return `sh -c ${singleQuoted(`${run} ${OR_DENY}`)} ${HOOK_MARK}`;
  }
  const words = [
    ...(home ? ['env', `TENON_HOME=${home}`] : []),
    node,
    script,
    'hook',
    client.name,
    '--scope',
    'global',
  ];
  return `sh -c ${singleQuoted(`"$@" ${OR_DENY}`)} ${HOOK_MARK} ${words.map(quote).join(' ')}`;
}

export function serverEntry(connection: Connection, { node, script, home }: Installation): ServerEntry {
  const { client, project } = connection;
  const { fields, projectFields, start } = client.server;
  const serve = ['serve', '--client', client.name];
  if (project && committedIn(connection)) {
    const placeholder = start && 'placeholder' in start ? ['tenon', start.placeholder] : [];
    const args = ['-c', launch(project, start, serve.join(' ')), ...placeholder];
    return { ...fields, command: 'sh', args, ...projectFields };
  }
  const args = [script, ...serve, ...(project ? ['--project', project] : [])];
  if ([node, home, ...args].some((word) => word?.includes('$'))) {
    const words = ['exec', ...(home ? ['env', `TENON_HOME=${home}`] : []), node, ...args];
    return { ...fields, command: '/bin/sh', args: ['-c', words.map(quote).join(' ')] };
  }
  return { ...fields, command: node, args, ...(home && { env: { TENON_HOME: home } }) };
}

export const isOurHook = (entry: unknown): entry is Entry & { command: string } =>
  isRecord(entry) && typeof entry.command === 'string' && new RegExp(`' ${HOOK_MARK}( |$)`).test(entry.command);

export const isOurServer = (entry: unknown, { client }: Connection): entry is ServerEntry =>
  isRecord(entry) && Array.isArray(entry.args) && entry.args.join(' ').includes(` serve --client ${client.name}`);

/** What a registered command names. Whether it is as `connect` wrote it shows by writing it again from this. */
export function namedIn(registered: string | ServerEntry): Installation & { project?: string | undefined } {
  const words = wordsOf(registered);
  const home = words[0] === 'env' ? words.splice(0, 2)[1]?.replace('TENON_HOME=', '') : undefined;
  const [node = '', script = ''] = words;
  const project = words.at(-2) === '--project' ? words.at(-1) : undefined;
  return { node, script, home, project };
}

function wordsOf(registered: string | ServerEntry): string[] {
  try {
    if (typeof registered === 'string') return split(registered).slice(4);
    const { command, args } = registered;
    return command === '/bin/sh' ? split(args[1] ?? '').slice(1) : [command, ...args].map(String);
  } catch {
    // Quotes that do not pair up were not written here.
    return [];
  }
}
