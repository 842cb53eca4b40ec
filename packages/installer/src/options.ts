import type { HostOptions } from '@tenon/core';

export interface InstallerOptions
  extends Pick<HostOptions, 'bundled' | 'config' | 'entitlement' | 'env' | 'logger' | 'secrets' | 'signal'> {
  home: string;
  /** What relative paths are relative to. Default: the current folder. */
  cwd?: string;
  /** Lets install scripts run. It is remembered for the plugin's updates. */
  allowScripts?: boolean;
  onProgress?: (message: string) => void;
  /** Called before any new code runs. Throw to keep the plugin that is there. */
  onTakeover?: (takeover: Takeover) => void | Promise<void>;
}

/** A plugin is about to be replaced by one from another source, which gets its settings and data. */
export interface Takeover {
  id: string;
  /** With no password in it. Undefined if the old source is no longer known. */
  from: string | undefined;
  to: string;
  hasCredentials: boolean;
}

/** A user's plugin serves every project, so it is judged with none. */
export function hostOptionsOf(options: InstallerOptions): HostOptions {
  const { home, bundled, config, entitlement, env, logger, secrets } = options;
  return { home, bundled, config, entitlement, env, logger, secrets, announce: false };
}
