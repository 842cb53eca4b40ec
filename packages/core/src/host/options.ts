import type { Logger, Plugin } from '@tenon/sdk';
import type { ConfigFile } from '../config/format.js';
import type { EntitlementResolver } from '../entitlement/resolver.js';
import type { AskHandler } from '../pipeline/call-options.js';
import type { Mount } from '../servers/mount.js';
import type { Secrets } from '../settings/secrets.js';

/** A project, whose plugins and config count only once it is trusted. */
export interface TrustRequest {
  path: string;
  plugins: string[];
  /** Whether it has plugins or a config. If not, nothing hangs on the answer yet, and nobody need be asked. */
  matters: boolean;
}

export interface HostOptions {
  /** Definitions, registered first and in order. If one fails, `createHost` rejects. */
  plugins?: readonly Plugin[];
  /** The folders of plugins that ship with the program. They load as lazily as any other. */
  bundled?: readonly string[];
  /** A project whose plugins and `.tenon/config.json` are used. */
  projectPath?: string;
  /** Decides whether a project is trusted. Without it, `projectPath` is, and any other if the user has trusted it. */
  trust?: (request: TrustRequest) => boolean | Promise<boolean>;
  /** Tenon's home. Without one, nothing of the user's is read, and nothing is cached. */
  home?: string;
  /** Takes precedence over the user's config. */
  config?: ConfigFile;
  /** What `env` and `binary` requirements are checked against. Default: `process.env`. */
  env?: NodeJS.ProcessEnv;
  /** Default: stderr. */
  logger?: Logger;
  /** `false` keeps problems out of the log, for a program that shows `plugins()` and `problems()` itself. */
  announce?: boolean;
  /** Puts a guard's `ask` to the person. Without it, an `ask` is a deny. */
  onAsk?: AskHandler;
  /** `eager`, the default, runs every `onInit` at start. `on-use` suits a program that makes one call and exits. */
  startup?: 'eager' | 'on-use';
  /** Starts the MCP servers that the config names: `mount`, from `@tenon/mcp/mount`. Without it, they fail. */
  mount?: Mount;
  /** Says whether `pro` plugins may run: `resolveLicense`, from `@tenon/license`, or your own. Without it, they are locked. */
  entitlement?: EntitlementResolver;
  /** Reloads whenever a plugin or the config changes on disk. */
  watch?: boolean;
  /** Called before each import of a plugin that the program did not ship with. */
  beforeImport?: () => void;
  /** Leaves out the tool that switches projects, for a host that several clients share. */
  fixedProject?: boolean;
  /** Where the host notes what is secret, for a program that masks its own output too. */
  secrets?: Secrets;
  /** @internal A folder to try as the user's plugin of its name. */
  trial?: string;
  /** Closes the host when it fires, even while it is still starting. */
  signal?: AbortSignal;
}
