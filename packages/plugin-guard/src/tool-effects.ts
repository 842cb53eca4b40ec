import type { ToolCall } from '@tenon/sdk';
import type { Access, Effect } from './effect.js';
import { absolute, expandTilde, fileEffects } from './paths.js';
import type { Places } from './places.js';
import { commandEffects } from './shell/shell.js';

export type Proposal = Pick<ToolCall, 'name' | 'input' | 'annotations'>;

const MAX_PATHS = 1000;
const PATH_KEY = /(path|file|filename|file_name|dir|directory|folder)s?$|^(source|src|destination|dest|target|uri)$/i;
const DESTINATION_KEY = /^(dest|target|new|out|to(_|[A-Z]))/;
const FOLDER_KEYS = ['cwd', 'workdir', 'working_directory', 'directory', 'dir_path'];

/** What a tool does to its paths, by the first of these that has a word of its name. */
const VERBS: [words: RegExp, accesses: Access[]][] = [
  [/^(delete|remove|rm|rmdir|unlink|trash|move|mv|rename)$/, ['delete']],
  [/^(write|edit|create|replace|append|insert|patch|update|save|mkdir)$/, ['write']],
  [/^(list|ls|glob|stat|info|tree|exists)$/, ['name']],
  [/^(read|get|view|cat|open|grep|search|find|copy|cp|upload)$/, ['read']],
];

const SHELL_WORD = /^((ba|z)?sh|shell|pwsh|terminal|exec|execute|run|spawn|process|monitor|cmd)$/;

const wordsOf = (name: string) => name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
const isText = (value: unknown): value is string => typeof value === 'string';
const isArgv = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

// The tools that `effectsOf` knows by name.
const READ_BY_NAME = ['Bash', 'Grep', 'read_many_files'];

/** False for the many calls that hold no command and no path, which no default rule can match. */
export function mayHaveEffects({ name, input }: Proposal): boolean {
  for (const key in input) if (key === 'command' || key === 'cmd' || PATH_KEY.test(key)) return true;
  return READ_BY_NAME.includes(name);
}

/** What a call would do, as far as its arguments tell. */
export function effectsOf(call: Proposal, places: Places): Effect[] {
  const effects = [...fromCommand(call, places), ...fromPaths(call, places)];
  return effects.length > 0 ? effects : [{ kind: 'call' }];
}

function fromCommand({ name, input }: Proposal, places: Places): Effect[] {
  const command: unknown = input.command ?? input.cmd;
  if (!isText(command) && !isArgv(command)) {
    return name === 'Bash' ? [{ kind: 'unreadable', why: 'its "command" is not text' }] : [];
  }
  const folder = FOLDER_KEYS.map((key) => input[key]).find(isText) ?? '.';
  const cwd = absolute(places.cwd, expandTilde(folder, places.home));
  const hasArgs = isText(command) && isArgv(input.args) && !/\s/.test(command);
  const effects = commandEffects(hasArgs ? [command, ...input.args] : command, cwd, places);
  if (wordsOf(name).some((word) => SHELL_WORD.test(word))) return effects;
  // Another tool's `command` may be SQL or prose. What can be read of it still counts.
  return effects.filter((effect) => !(effect.kind === 'unreadable' && effect.isSyntax));
}

function fromPaths(call: Proposal, places: Places): Effect[] {
  const { name, input } = call;
  // A command's folder is where it runs, and not what it changes.
  const isFolderOfCommand = (key: string) => (input.command ?? input.cmd) && FOLDER_KEYS.includes(key);
  const paths = Object.keys(input)
    .filter(
      (key) => (PATH_KEY.test(key) && !isFolderOfCommand(key)) || (name === 'read_many_files' && key === 'include'),
    )
    .flatMap((key) => [input[key]].flat().map((value) => ({ key, path: value?.path ?? value })))
    .filter(({ path }) => isText(path) && path !== '');
  if (name === 'Grep' && isText(input.glob)) paths.push({ key: 'glob', path: `${input.path ?? '.'}/${input.glob}` });
  if (paths.length === 0) return [];
  if (paths.length > MAX_PATHS) return [{ kind: 'unreadable', why: `it has over ${MAX_PATHS} paths` }];

  const accesses = accessesOf(call);
  return paths.flatMap(({ key, path }) => {
    const isDestination = paths.length > 1 && DESTINATION_KEY.test(key) && !call.annotations.readOnlyHint;
    const local = expandTilde(path.replace(/^file:\/\//, ''), places.home);
    return (isDestination ? ['write' as const] : accesses).flatMap((access) =>
      fileEffects(places.cwd, local, { access, isTree: access === 'delete' || access === 'read' }),
    );
  });
}

function accessesOf({ name, input, annotations }: Proposal): Access[] {
  // An editor tool may have its verb in `command`.
  const words = wordsOf(input.command === 'view' ? 'view' : name);
  const accesses = VERBS.find(([verb]) => words.some((word) => verb.test(word)))?.[1];
  return accesses ?? (annotations.readOnlyHint ? ['read'] : ['read', 'write']);
}
