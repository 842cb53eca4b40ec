import { findHome, type HostOptions, type TrustRequest } from '@tenon/core';
import { findProject, isInstalledBy, isTrusted, projectAt, setTrusted } from '@tenon/core/internal';
import { bundledPlugins } from './bundled-plugins.js';
import { logger } from './print/logger.js';
import { oneLine } from './print/style.js';
import { divertDescriptors } from './process/descriptors.js';
import { atTerminal, confirm } from './prompts.js';
import { secrets } from './secrets.js';

// A start that the cache can serve loads no MCP client.
const mount: HostOptions['mount'] = async (...server) => (await import('@tenon/mcp/mount')).mount(...server);
// Nor does one with no pro plugin load anything about licences.
const entitlement: HostOptions['entitlement'] = async (request) =>
  (await import('@tenon/license')).resolveLicense(request);

export interface Flags {
  project?: string;
  trust?: boolean;
  json?: boolean;
  [flag: string]: unknown;
}

/** One run of the command: its flags, and the home and project that they lead to. */
export class Invocation {
  readonly home = findHome(process.env);
  readonly projectPath: string | undefined;
  readonly #askedAbout = new Set<string>();

  /** `from` is where the search for the project starts, if not in the current folder. */
  constructor(
    readonly flags: Flags,
    from?: string,
  ) {
    const { project } = flags;
    this.projectPath = project === undefined ? findProject(from ?? process.cwd(), this.home) : projectAt(project);
  }

  /** `mayAsk` is false for a command whose stdin is not the person's, or that runs no project code. */
  hostOptions({ mayAsk = true } = {}): HostOptions & { home: string } {
    const { home, projectPath } = this;
    return {
      home,
      projectPath,
      bundled: bundledPlugins(),
      logger,
      secrets,
      mount,
      entitlement,
      beforeImport: divertDescriptors,
      trust: (request) => this.#decideTrust(request, mayAsk),
    };
  }

  async #decideTrust({ path, plugins, matters }: TrustRequest, mayAsk: boolean): Promise<boolean> {
    // Trust for one run covers the project that the run began in, and none that it switches to.
    const isForThisRun = path === this.projectPath && (this.flags.trust || process.env.TENON_TRUST === '1');
    if (isForThisRun || (await isInstalledBy(path, process.argv[1] ?? '')) || isTrusted(this.home, path)) return true;
    if (!matters || !mayAsk || this.#askedAbout.has(path) || this.flags.json || !atTerminal()) return false;
    this.#askedAbout.add(path);
    const brings = plugins.length > 0 ? `plugins, which run with your permissions: ${plugins.join(', ')}` : 'a config';
    if (!(await confirm('Trust this project?', oneLine(`${path} has ${brings}`)))) return false;
    await setTrusted(this.home, path, true);
    return true;
  }
}

/** A mistake on the command line. */
export class UsageError extends Error {}
