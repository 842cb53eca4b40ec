import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import fnv1a from '@sindresorhus/fnv1a';

export function defaultHome(): string {
  return join(homedir(), '.tenon');
}

/** Reads a leading `~` as the user's home folder, for a path that no shell has seen. */
export const expandTilde = (path: string): string => path.replace(/^~(?=$|[\\/])/, homedir);

/** Tenon's home: `TENON_HOME`, or `~/.tenon`. */
export function findHome(env: NodeJS.ProcessEnv): string {
  // An MCP client passes its config's `env` on as written, with no shell to expand a tilde.
  return env.TENON_HOME ? resolve(expandTilde(env.TENON_HOME)) : defaultHome();
}

/** A folder name for any text: readable, and distinct even where the file system ignores case. */
function folderName(label: string, identity: string): string {
  const readable = label.replace(/[^\w-]+/g, '-').replace(/^-|-$/g, '');
  return `${readable.slice(0, 60)}-${fnv1a(identity, { size: 64 }).toString(36)}`;
}

export const fileNameFor = (text: string): string => folderName(text, text);
export const projectFolderName = (path: string): string => folderName(basename(path), path);

/** Where everything lives in a home. */
export const homeLayout = {
  config: (home: string) => join(home, 'config.json'),
  credentials: (home: string) => join(home, 'credentials.json'),
  license: (home: string) => join(home, 'license.json'),
  team: (home: string) => join(home, 'team.json'),
  reload: (home: string) => join(home, 'reload.json'),
  installs: (home: string) => join(home, 'installs.json'),
  installed: (home: string) => join(home, 'installed'),
  projects: (home: string) => join(home, 'projects'),
  pluginStore: (home: string, id: string) => join(home, 'stores', fileNameFor(id)),
  trust: (home: string) => join(home, 'trust.json'),
  httpToken: (home: string) => join(home, 'http-token.json'),
  disconnect: (home: string) => join(home, 'disconnect.json'),
  guards: (home: string) => join(home, 'guards.json'),
  approvals: (home: string) => join(home, 'approvals.json'),
  spentApprovals: (home: string) => join(home, 'spent-approvals'),
  hookCalls: (home: string) => join(home, 'hooks', 'called'),
  hookAnswers: (home: string) => join(home, 'hooks', 'answers'),
  manifest: (home: string) => join(home, 'manifest.json'),
  plugins: (home: string) => join(home, 'plugins'),
  sessions: (home: string) => join(home, 'sessions'),
  results: (home: string) => join(home, 'results'),
  catalogues: (home: string) => join(home, 'cache', 'catalogue'),
  tokenCosts: (home: string) => join(home, 'cache', 'token-costs.json'),
  code: (home: string) => join(home, 'cache', 'code'),
  pluginCache: (home: string, id: string) => join(home, 'cache', 'plugins', fileNameFor(id)),
  pluginData: (home: string, id: string) => join(home, 'data', fileNameFor(id)),
  projectData: (home: string, project: string, id: string) =>
    join(home, 'projects', projectFolderName(project), fileNameFor(id)),
};
