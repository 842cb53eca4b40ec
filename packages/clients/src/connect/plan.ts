import { dirname, join, relative, resolve } from 'node:path';
import { fail, homeLayout, isInside } from '@tenon/core/internal';
import { createPatch } from 'diff';
import { userHome } from '../env.js';
import {
  checkWritable,
  type Edit,
  editClientFile,
  isEmptyFolder,
  nearestExisting,
  readExactly,
  removeEmptyFolders,
  withoutBom,
} from './client-file.js';
import type { Installation } from './commands.js';
import { type Connection, committedIn, isProject } from './connection.js';
import { fileEdits } from './file-edits.js';
import { readRecord, restore, type Undo, undoFor, writeRecord } from './undo-record.js';

export interface Change {
  file: string;
  action: 'create' | 'update' | 'delete';
  /** A unified diff's hunks. */
  diff: string;
}

/** Making a plan reads and checks every file, and writes none. */
export interface Plan {
  changes: Change[];
  apply(): Promise<void>;
}

type Step = [file: string, edit: Edit];

export function planConnect(connection: Connection, installation: Installation): Plan {
  const { base, keyOf, amendRecord } = placeOf(connection);
  const undos: Record<string, Undo> = {};
  const steps = fileEdits(connection).map(({ file, add, remove, isShared }): Step => {
    const before = readExactly(file);
    const edit = add(installation);
    const after = edit(before);
    const isFirst = before !== after && before !== null && remove(before) === before;
    const folder = nearestExisting(dirname(file));
    if (isFirst && !isShared) undos[keyOf(file)] = undoFor(before, remove(after));
    else if (folder !== base && isEmptyFolder(folder)) undos[keyOf(file)] = { emptyFolder: keyOf(folder) };
    else if (before === null) undos[keyOf(file)] = {};
    return [file, edit];
  });
  return planOf(connection, [amendRecord(undos), ...steps], []);
}

export function planDisconnect(connection: Connection): Plan {
  const { base, keyOf, record, amendRecord } = placeOf(connection);
  const spent: Record<string, Undo> = {};
  const steps = fileEdits(connection).map(({ file, remove, isShared }): Step => {
    const edit: Edit = (text) => {
      const left = remove(text);
      return left === text ? text : restore(left, record[keyOf(file)]);
    };
    if (!isShared || edit(readExactly(file)) === null) spent[keyOf(file)] = {};
    return [file, edit];
  });
  const staying = Object.values(record).flatMap(({ emptyFolder }) => (emptyFolder ? resolve(base, emptyFolder) : []));
  return planOf(connection, [...steps.reverse(), amendRecord(spent)], [base, connection.home, ...staying]);
}

/** The folder that a connection's files are under, and its record of how to undo them. */
function placeOf(connection: Connection) {
  const { home, env } = connection;
  const project = committedIn(connection);
  if (project && !isProject(project, connection)) {
    const message = `${project} holds your own settings, so it cannot be connected as a project`;
    fail('connect_refused', message, 'Run this in a project, or add --global.');
  }
  const base = project ?? userHome(env);
  const file = project ? join(project, '.tenon', 'disconnect.json') : homeLayout.disconnect(home);
  const read = (text: string | null) => readRecord(withoutBom(text), file);
  return {
    base,
    keyOf: (path: string) => (isInside(base, path) ? relative(base, path).replaceAll('\\', '/') : path),
    record: read(readExactly(file)),
    /** An empty undo removes a file's entry. */
    amendRecord: (undos: Record<string, Undo>): Step => [
      file,
      (text) => {
        const entries = Object.entries({ ...read(text), ...undos }).filter(([, undo]) => Object.keys(undo).length > 0);
        const amended = writeRecord(Object.fromEntries(entries));
        return amended === writeRecord(read(text)) ? text : amended;
      },
    ],
  };
}

function planOf(connection: Connection, steps: Step[], staying: string[]): Plan {
  const project = committedIn(connection);
  const due = steps.flatMap(([file, edit]) => {
    const before = readExactly(file);
    const after = edit(before);
    if (before === after) return [];
    checkWritable(file, project);
    // No lines of context: the entries around Tenon's may hold tokens.
    const diff = createPatch('', before ?? '', after ?? '', '', '', { context: 0 }).replace(
      /^.*?(?=^@@|$(?!\n))/ms,
      '',
    );
    const change: Change = { file, action: before === null ? 'create' : after === null ? 'delete' : 'update', diff };
    return [{ edit, change }];
  });
  return {
    changes: due.map(({ change }) => change),
    async apply() {
      for (const { edit, change } of due) await editClientFile(change.file, edit, project !== undefined);
      for (const { change } of due) if (change.action === 'delete') removeEmptyFolders(change.file, staying);
    },
  };
}
