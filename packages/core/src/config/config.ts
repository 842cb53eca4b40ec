import type { Problem, SelectableKind } from '@tenon/sdk';
import type { Candidate } from '../discovery/candidate.js';
import { shortForms } from '../registry/plugin-names.js';
import { matcherFor } from '../support/globs.js';
import { inheritSettings } from './inherit.js';
import { type ConfigLayer, ignored, NO_CONFIG, unknownKeys } from './layer.js';
import { type LicenseConfig, licenseConfig } from './license.js';

const LIMITS = {
  hookTimeoutMs: 5000,
  initTimeoutMs: 10_000,
  maxResultChars: 100_000,
  maxSteps: 50,
  maxContextTokens: 100_000,
};

export type Limits = typeof LIMITS;

/** The configuration in force. */
export interface Config extends Limits {
  /** The layers that count: an untrusted project's is empty. */
  layers: ConfigLayers;
  /** The layer of the project that a plugin belongs to, if that is trusted. */
  ownLayer(plugin: Candidate): ConfigLayer;
  /** If trusted projects lie around this one: the layers of each alone, this one's first. */
  nested: (Layered & { path: string })[] | undefined;
  groups: ReadonlySet<string>;
  /** The name of the block that is selected, for each kind that has one. */
  selections: Partial<Record<SelectableKind, string>>;
  /** The installed plugin that had the block when it was selected. */
  selectedFrom(kind: SelectableKind): string | undefined;
  /** By provider. */
  models: ReadonlyMap<string, string>;
  /** Plugins without which no call may run. */
  required: readonly string[];
  /** Whether `tools.include` and `tools.exclude` leave a tool in. Absent if they are not set. */
  offersTool: ((name: string) => boolean) | undefined;
  license: LicenseConfig;
  isEnabled(plugin: Candidate): boolean;
  /** Files that could not be read. They may hold guard rules, so calls stop. */
  faults: Problem[];
  /** Whether one of them may have disabled a plugin, so that nothing new may be imported. */
  switchesUnknown: boolean;
  warnings: Problem[];
}

export interface ConfigLayers {
  option: ConfigLayer;
  user: ConfigLayer;
  /** The credentials file, which has the form of a config. */
  credentials: ConfigLayer;
  project: ConfigLayer;
}

/** What settings are worked out from. */
export type Layered = Pick<Config, 'layers' | 'ownLayer'>;

interface ProjectLayer {
  path: string;
  trusted: boolean;
  layer: ConfigLayer;
}

/**
 * Merges the layers. A project's can add `require` and, once trusted, `groups`, selections and switches for its own
 * plugins. `projects` are the host's, then those around it, which add `require`, settings and their own switches.
 */
export function resolveConfig(
  layers: Omit<ConfigLayers, 'project'>,
  projects: readonly ProjectLayer[],
  plugins: readonly Candidate[],
): Config {
  const { option, user } = layers;
  const [{ layer: project = NO_CONFIG, trusted: projectTrusted = false } = {}, ...around] = projects;
  const all = projects.map(({ layer }) => layer);
  const counting = (known: ProjectLayer | undefined) => (known?.trusted ? known.layer : NO_CONFIG);
  const outer = around.filter(({ trusted }) => trusted).map(counting);
  const trusted = projectTrusted ? [option, user, project] : [option, user];
  const limit = (key: keyof Limits) => option.values[key] ?? user.values[key] ?? LIMITS[key];
  // The last wins: a project's choice is more particular than the user's.
  const choosing = [user, ...(projectTrusted ? [project] : []), option];
  const chosen = (key: 'use' | 'models') =>
    choosing.flatMap((layer) =>
      Object.entries(layer.values[key] ?? {}).filter((entry): entry is [string, string] => entry[1] !== undefined),
    );
  const switchIn = (layer: ConfigLayer, id: string) => layer.values.plugins?.[id]?.enabled;
  const ownerOf = ({ source, outerProject }: Candidate) =>
    source === 'project' ? (around.find(({ path }) => path === outerProject) ?? projects[0]) : undefined;
  const ownLayer = (plugin: Candidate) => counting(ownerOf(plugin));
  const isOn = (id: string, plugin: Candidate) =>
    switchIn(option, id) ?? switchIn(user, id) ?? switchIn(ownerOf(plugin)?.layer ?? NO_CONFIG, id) ?? true;

  return {
    layers: { ...layers, project: outer.reduce(inheritSettings, projectTrusted ? project : NO_CONFIG) },
    ownLayer,
    nested:
      outer.length > 0
        ? projects.map((known) => ({ path: known.path, layers: { ...layers, project: counting(known) }, ownLayer }))
        : undefined,
    hookTimeoutMs: limit('hookTimeoutMs'),
    initTimeoutMs: limit('initTimeoutMs'),
    maxResultChars: limit('maxResultChars'),
    maxSteps: limit('maxSteps'),
    maxContextTokens: limit('maxContextTokens'),
    selections: Object.fromEntries(chosen('use')),
    selectedFrom: (kind) => choosing.findLast(({ values }) => values.use?.[kind])?.values.useFrom?.[kind],
    models: new Map(chosen('models')),
    groups: new Set(trusted.flatMap((layer) => layer.values.groups ?? [])),
    required: [...new Set([option, user, ...all].flatMap((layer) => layer.values.require ?? []))],
    offersTool: toolFilter([option, user]),
    license: licenseConfig(user.values.license, option.values.license),
    isEnabled: (plugin) => isOn(plugin.id, plugin) && (plugin.partOf === undefined || isOn(plugin.partOf, plugin)),
    faults: [user, layers.credentials, ...all].flatMap((layer) => layer.fault ?? []),
    switchesUnknown: [...trusted, ...outer].some((layer) => layer.fault),
    warnings: [
      ...[...trusted, ...outer].flatMap(unknownKeys),
      ...trusted.flatMap((layer) => shortNames(layer, plugins)),
      ...(projectTrusted ? beyondProject(project, plugins) : []),
    ],
  };
}

function toolFilter(layers: readonly ConfigLayer[]): Config['offersTool'] {
  const tests = layers.flatMap(({ values: { tools } }) => {
    const anyOf = (globs: string[]) => (globs.length > 0 ? matcherFor(globs) : () => false);
    const excluded = tools?.exclude && anyOf(tools.exclude);
    return [tools?.include && anyOf(tools.include), excluded && ((name: string) => !excluded(name))];
  });
  const given = tests.filter((test) => test !== undefined);
  return given.length > 0 ? (name) => given.every((test) => test(name)) : undefined;
}

function shortNames(layer: ConfigLayer, plugins: readonly Candidate[]): Problem[] {
  const ids = new Set(plugins.map(({ id }) => id));
  return Object.keys(layer.values.plugins ?? {}).flatMap((name) => {
    const meant = !ids.has(name) && plugins.find(({ id }) => shortForms(id).includes(name));
    return meant ? ignored(layer, ['plugins', name], 'is not a full package name', `Write "${meant.id}".`) : [];
  });
}

function beyondProject(project: ConfigLayer, plugins: readonly Candidate[]): Problem[] {
  const own = new Set(
    plugins.filter(({ source, outerProject }) => source === 'project' && !outerProject).map(({ id }) => id),
  );
  const hint = 'Move it to config.json in your Tenon home.';
  return [
    ...[...Object.keys(LIMITS), 'tools', 'license']
      .filter((key) => key in project.values)
      .map((key) => ignored(project, [key], 'cannot be set by a project', hint)),
    ...Object.entries(project.values.plugins ?? {})
      .filter(([id, { enabled }]) => enabled !== undefined && !own.has(id))
      .map(([id]) =>
        ignored(project, ['plugins', id, 'enabled'], 'can be set by a project only for its own plugins', hint),
      ),
  ];
}
