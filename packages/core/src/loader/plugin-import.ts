import { dirname, relative, sep } from 'node:path';
import { isOwnFile } from '../support/paths.js';

/** One import of one plugin. Its own files carry `version` in their URL, so each import runs them afresh. */
export interface PluginImport {
  dir: string;
  entry: string;
  version: string;
  /** Whether its dependencies count as its own files too. */
  ownsAll: boolean;
}

/** Whether `path`, which one of an import's own files asks for, is its own too. A native addon cannot be loaded twice. */
export function owns({ dir, ownsAll }: PluginImport, path: string, specifier: string, importer: string): boolean {
  if (path.endsWith('.node')) return false;
  return ownsAll || isOwnFile(dir, path) || (specifier.startsWith('.') && isNeighbour(importer, path));
}

export function versioned(fileUrl: string, { version }: PluginImport): string {
  const url = new URL(fileUrl);
  url.searchParams.set('tenon', version);
  return url.href;
}

/** Empty for a module that belongs to no one import. */
export const versionIn = (url: string): string => /[?&]tenon=(\w+)/.exec(url)?.[1] ?? '';

const isNeighbour = (importer: string, path: string) =>
  !relative(dirname(importer), path).split(sep).includes('node_modules');
