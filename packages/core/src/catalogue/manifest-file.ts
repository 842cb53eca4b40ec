import * as v from 'valibot';
import { describePlugin, type PluginInfo, type PluginSummary, summarise } from '../registry/plugin-info.js';
import type { Snapshot } from '../registry/snapshot.js';
import { homeLayout } from '../storage/home.js';
import { readText } from '../storage/read-text.js';
import { editFile } from '../storage/stored-file.js';
import { sameJson } from '../support/json.js';

const VERSION = 2;

export interface Manifest {
  version: typeof VERSION;
  generatedAt: string;
  plugins: PluginSummary[];
}

export function manifestFor(plugins: readonly PluginInfo[]): Manifest {
  return { version: VERSION, generatedAt: new Date().toISOString(), plugins: plugins.map(summarise) };
}

/** Keeps `manifest.json` in step with the bundled and user plugins, so that a UI can list them with no host running. */
export async function writeManifestFile(home: string, snapshot: Snapshot): Promise<void> {
  const file = homeLayout.manifest(home);
  const listed = snapshot.plugins.filter(({ candidate: { source } }) => source === 'bundled' || source === 'user');
  const manifest = manifestFor(listed.map((plugin) => describePlugin(snapshot, plugin)));
  const needsWriting = (text: string | undefined) => {
    const saved = parse(text);
    if (Number(saved?.version) > VERSION) return false;
    return !sameJson(saved?.plugins, manifest.plugins);
  };
  if (!needsWriting(readText(file))) return;
  await editFile(file, (text) => (needsWriting(text) ? `${JSON.stringify(manifest, null, 2)}\n` : undefined), {
    canBeRebuilt: true,
  });
}

/** The plugins that the manifest file lists. None if it is missing, damaged or of another format. */
export function readManifestFile(home: string): PluginSummary[] {
  const saved = parse(readText(homeLayout.manifest(home)));
  const list = v.array(v.unknown());
  const listing = v.array(v.object({ id: v.string(), name: v.string(), tools: list, problems: list }));
  return saved?.version === VERSION && v.is(listing, saved.plugins) ? saved.plugins : [];
}

// The file holds nothing of its own, so a damaged one is simply written again.
function parse(text: string | undefined): Partial<Manifest> | undefined {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
