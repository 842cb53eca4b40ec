import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { fail, readText } from '@tenon/core/internal';
import { type Edit, withoutBom } from './client-file.js';
import { hookCommand, type Installation, serverEntry } from './commands.js';
import { type Connection, committedIn, filesOf, hookFile, serverFile } from './connection.js';
import { CONNECTORS } from './connector-table.js';
import { addHooks, removeHooks } from './hook-entries.js';
import { LAUNCHER, launcherOf } from './launcher.js';
import { addServer, removeServer } from './server-entry.js';

/** How a connection goes into one file, and comes out again. */
export interface FileEdits {
  file: string;
  add(installation: Installation): Edit;
  remove: Edit;
  /** Whether all of a project's connections use it, so that it goes with the last. */
  isShared?: boolean;
}

/** The launcher comes first, so that no hook is ever registered without it. */
export function fileEdits(connection: Connection): FileEdits[] {
  const project = committedIn(connection);
  const own = filesOf(connection).map((file) => clientFileEdits(connection, file));
  return project ? [launcherEdits(connection, project), ...own] : own;
}

function clientFileEdits(connection: Connection, file: string): FileEdits {
  const hooks = file === hookFile(connection) ? connection.client.hooks : undefined;
  const hasServer = file === serverFile(connection);
  const bomOf = (text: string | null) => (text?.startsWith('\uFEFF') ? '\uFEFF' : '');
  return {
    file,
    add: (installation) => (saved) => {
      let text = withoutBom(saved);
      if (hasServer) text = addServer(text, connection, serverEntry(connection, installation));
      if (hooks) text = addHooks(text, file, hooks, hookCommand(connection, installation));
      return bomOf(saved) + text;
    },
    remove(saved) {
      let text = withoutBom(saved);
      if (hooks) text = removeHooks(text, file, hooks);
      if (hasServer) text = removeServer(text, connection);
      if (text === withoutBom(saved)) return saved;
      const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
      return /^\s*(\{\s*\}\s*)?$/.test(text) && !isLink ? null : bomOf(saved) + text;
    },
  };
}

function launcherEdits(connection: Connection, project: string): FileEdits {
  const launcher = launcherOf(project);
  const file = join(project, launcher);
  const isOurs = (text: string) => text.includes('# Written by "tenon connect"');
  const others = CONNECTORS.map((client) => ({ ...connection, client })).filter(
    (other) => other.client !== connection.client && committedIn(other),
  );
  return {
    file,
    isShared: true,
    add: () => (saved) =>
      saved === null || isOurs(saved)
        ? LAUNCHER
        : fail('connect_refused', `${file} was not written by tenon connect`, 'Rename it, then connect again.'),
    remove(saved) {
      if (saved === null || !isOurs(saved)) return saved;
      return others.flatMap(filesOf).some((other) => readText(other)?.includes(launcher)) ? saved : null;
    },
  };
}
