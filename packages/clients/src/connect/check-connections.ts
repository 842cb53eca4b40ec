import { type Project, TenonError } from '@tenon/core';
import { problem, readText } from '@tenon/core/internal';
import type { Problem } from '@tenon/sdk';
import type { Env } from '../env.js';
import { lastCalled } from '../last-called.js';
import { lastStarted } from '../server-starts.js';
import { limitsOf, stepsInClient } from './advice.js';
import { checkHooks, checkServer, surroundings } from './checks.js';
import { namedIn } from './commands.js';
import { type Connection, committedIn, filesOf, hookFile, isProject, serverFile } from './connection.js';
import { CONNECTORS } from './connector-table.js';
import { ourHooks } from './hook-entries.js';
import { ourServer } from './server-entry.js';

export interface ConnectionReport {
  client: string;
  title: string;
  scope: 'project' | 'global';
  /** `untested`: the project is not trusted, or the server's entry is gone or changed. */
  state: 'working' | 'broken' | 'untested';
  files: string[];
  /** When the client last sent a hook event, and last started the server, in any project. Absent with no hooks. */
  lastHookCall?: Date | null;
  lastServerStart: Date | null;
  problems: Problem[];
  /** What the person may yet have to do in a client that has never called. */
  steps: string[];
  limits: string[];
}

interface Options {
  home: string;
  project: Project | undefined;
  env: Env;
  signal: AbortSignal;
}

/** Runs each connection of the project and of the user, as its client would. */
export async function checkConnections({ home, project, env, signal }: Options): Promise<ConnectionReport[]> {
  const places = project && isProject(project.path, { home, env }) ? [project.path, undefined] : [undefined];
  const reports: ConnectionReport[] = [];
  for (const client of CONNECTORS) {
    for (const place of places) {
      const connection = { client, project: place, home, env };
      if (place && !committedIn(connection)) continue;
      const report = await check(connection, !place || project?.trusted === true, signal);
      if (report) reports.push(report);
    }
  }
  return reports;
}

async function check(
  connection: Connection,
  mayRun: boolean,
  signal: AbortSignal,
): Promise<ConnectionReport | undefined> {
  const { client, project, home } = connection;
  if (!filesOf(connection).some(mentionsTenon)) return undefined;
  const problems: Problem[] = [];
  let homeInUse = home;
  try {
    const server = ourServer(readText(serverFile(connection)) ?? '', connection);
    const file = hookFile(connection);
    if (!server && !(file && ourHooks(readText(file) ?? '', file).length > 0)) return undefined;
    if (server && !project) homeInUse = namedIn(server).home ?? server.env?.TENON_HOME ?? home;
    const where = mayRun ? surroundings(connection, signal) : undefined;
    const found = await Promise.all([checkHooks(connection, where), checkServer(connection, server, where)]);
    problems.push(...found.filter((one) => one !== undefined));
  } catch (error) {
    if (!(error instanceof TenonError)) throw error;
    problems.push(error.problem);
  }
  const isBroken = problems.some(({ code }) => code !== 'connection_incomplete');
  if (!mayRun) {
    problems.push(
      problem('untrusted', 'Its commands were not run, since the project is not trusted', 'Run: tenon trust'),
    );
  }
  const lastHookCall = lastCalled(homeInUse, client.name) ?? null;
  const lastServerStart = lastStarted(homeInUse, client.name) ?? null;
  const hasCalled = client.hooks ? lastHookCall : lastServerStart;
  return {
    client: client.name,
    title: client.title,
    scope: project ? 'project' : 'global',
    state: isBroken ? 'broken' : problems.length > 0 ? 'untested' : 'working',
    files: filesOf(connection),
    ...(client.hooks && { lastHookCall }),
    lastServerStart,
    problems,
    steps: hasCalled ? [] : stepsInClient(connection),
    limits: limitsOf(client),
  };
}

/** A fault in a file that has no connection in it is none of Tenon's business. */
function mentionsTenon(file: string): boolean {
  try {
    return /tenon-hook|serve\W+--client/.test(readText(file) ?? '');
  } catch {
    return false;
  }
}
