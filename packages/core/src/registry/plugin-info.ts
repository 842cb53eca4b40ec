import type {
  BlockKind,
  Category,
  JsonSchema,
  PluginState,
  Problem,
  Requirement,
  SettingSection,
  Tier,
  Ui,
  UiCategory,
} from '@tenon/sdk';
import { addressOf, BLOCK_KINDS, type Outline, type SettingOutline } from '../definition/outline.js';
import type { PluginSource } from '../discovery/candidate.js';
import { problem, TenonError, traceOf } from '../problems.js';
import { checkRequirement } from '../requirements/check.js';
import { misplacedSettings } from '../settings/resolve-settings.js';
import { PROMPTS, RESOURCES } from './block-finders.js';
import { linkedUi } from './linked-ui.js';
import type { PluginRecord } from './plugin-record.js';
import type { Snapshot } from './snapshot.js';
import { guardReach } from './standing.js';

/** A plugin, as the manifest file and `tenon plugin list --json` show it. */
export interface PluginSummary {
  id: string;
  /** Its title, or else its id. */
  name: string;
  description: string | null;
  version: string | null;
  author: string | null;
  category: Category | null;
  tier: Tier;
  tools: { name: string; description: string }[];
  /** A JSON Schema for each section. Never a value. */
  settings: Partial<Record<SettingSection, JsonSchema>> | null;
  uiCategory: UiCategory | null;
  ui: Ui | null;
  /** It lacks a licence. One that lost it while running is still `active`. */
  locked: boolean;
  source: PluginSource;
  state: PluginState;
  problems: Problem[];
}

export interface PluginInfo extends PluginSummary {
  path: string | null;
  guard: boolean;
  /** Where its import or its `onInit` threw. */
  trace: string[];
  /** Each hook, with the globs of the tools that it sees, or `true` for all. */
  hooks: Outline['hooks'];
  prompts: { name: string; description: string }[];
  /** Each is named by its URI, or its template. */
  resources: { name: string; description: string }[];
  commands: { name: string; description: string }[];
  blocks: { kind: BlockKind; name: string; description: string }[];
  skills: { name: string; description: string }[];
  requirements: (Requirement & { met: boolean })[];
}

export function describePlugin(snapshot: Snapshot, plugin: PluginRecord): PluginInfo {
  const { candidate, outline, id } = plugin;
  const { state } = snapshot.statusOf(plugin);
  return {
    id,
    name: outline?.title ?? id,
    description: outline?.description ?? candidate.description ?? null,
    version: plugin.version ?? null,
    author: outline?.author ?? candidate.author ?? null,
    category: outline?.category ?? null,
    tier: outline?.tier ?? 'free',
    tools: plugin.toolSet.tools.map(({ listed: { name, description } }) => ({ name, description })),
    settings: settingSchemas(outline?.settings ?? []),
    uiCategory: outline?.uiCategory ?? null,
    ui: linkedUi(plugin).ui,
    locked: state === 'locked' || (state === 'active' && snapshot.access.refuses(plugin)),
    source: candidate.source,
    state,
    problems: [...faultsOf(snapshot, plugin), ...shortfallsOf(snapshot, plugin)],
    path: candidate.dir ?? null,
    guard: guardReach(plugin, snapshot.circumstances) !== undefined,
    trace: traceOf((plugin.rejectedEdit ?? plugin).cause),
    hooks: { ...outline?.hooks },
    prompts: PROMPTS.in(plugin).map(({ listed: { name, description } }) => ({ name, description })),
    resources: RESOURCES.in(plugin).map((own) => ({ name: addressOf(own), description: own.listed.description ?? '' })),
    commands: (outline?.commands ?? []).map(({ name, description }) => ({ name, description })),
    blocks: (outline?.blocks ?? []).map(({ kind, name, description }) => ({ kind, name, description })),
    skills: (outline?.skills ?? []).map(({ name, description }) => ({ name, description })),
    requirements: plugin.requirements.map((own) => ({ ...own, met: !checkRequirement(own, snapshot) })),
  };
}

export function summarise({
  path,
  guard,
  trace,
  hooks,
  prompts,
  resources,
  commands,
  blocks,
  skills,
  requirements,
  ...summary
}: PluginInfo): PluginSummary {
  return summary;
}

function settingSchemas(settings: readonly SettingOutline[]): PluginSummary['settings'] {
  const sections = [...new Set(settings.map(({ section }) => section))].map((section) => {
    const own = settings.filter((setting) => setting.section === section);
    const properties = Object.fromEntries(own.map(({ key, schema }) => [key, schema]));
    return [section, { type: 'object', properties, required: own.filter((s) => s.required).map(({ key }) => key) }];
  });
  return sections.length > 0 ? Object.fromEntries(sections) : null;
}

export function whyNotActive(snapshot: Snapshot, plugin: PluginRecord): TenonError {
  const { state, problems } = snapshot.statusOf(plugin);
  const cause = problems[0] ?? problem('loading', 'It has not started', 'Try again.');
  return new TenonError({ ...cause, message: `The plugin ${plugin.id} is ${state}. ${cause.message}` });
}

/** Why a plugin is not active or, if it is, what of it was lost or ignored. */
export function faultsOf(snapshot: Snapshot, plugin: PluginRecord): Problem[] {
  if (!snapshot.isActive(plugin)) return snapshot.statusOf(plugin).problems;
  const edit = plugin.rejectedEdit?.failure;
  const kept =
    edit && problem('reload_failed', `Its new version failed, so the old one still runs. ${edit.message}`, edit.hint);
  return [
    ...(kept ? [kept] : []),
    ...snapshot.access.problemsOf(plugin),
    ...(plugin.candidate.remarks ?? []),
    ...plugin.toolSet.problems,
    ...(plugin.outline?.refusedBlocks ?? []),
    ...Object.values(plugin.own).flatMap((set) => set.problems),
    ...[snapshot.tools, snapshot.prompts(), snapshot.resources(), snapshot.commands(), snapshot.skills()].flatMap(
      (table) => table.shadowedIn(plugin),
    ),
    ...(plugin.outline?.blocks?.length ? BLOCK_KINDS : []).flatMap((kind) => snapshot.blocks(kind).shadowedIn(plugin)),
    ...linkedUi(plugin).problems,
    ...misplacedSettings(plugin, snapshot.circumstances.config),
  ];
}

/** The unmet requirements that leave a plugin's state as it is: its settings, its optional ones, and its tools'. */
function shortfallsOf(snapshot: Snapshot, plugin: PluginRecord): Problem[] {
  const { state } = snapshot.statusOf(plugin);
  if (state !== 'active' && state !== 'skipped') return [];
  const unmet = (requirements: readonly Requirement[] = [], subject = 'It') =>
    requirements.flatMap((requirement) => checkRequirement(requirement, snapshot, subject) ?? []);
  const tools = state === 'active' ? plugin.toolSet.tools : [];
  return [
    ...snapshot.unmetSettings(plugin).filter(({ code }) => code !== 'missing' || !isIdle(snapshot, plugin)),
    ...unmet(plugin.requirements.filter(({ optional }) => optional)),
    ...tools.flatMap(({ listed, requirements }) => unmet(requirements, `The tool "${listed.name}"`)),
  ];
}

/** Whether all that a plugin offers is blocks that are not in use. They say what they lack when they are asked for. */
function isIdle(snapshot: Snapshot, { outline, toolSet }: PluginRecord): boolean {
  if (!outline?.blocks?.length) return false;
  const hooks = Object.keys(outline.hooks).filter((hook) => hook !== 'onShutdown');
  const others = [hooks, toolSet.tools, outline.prompts, outline.resources, outline.commands];
  const isInUse = outline.blocks.some(({ kind, name }) => snapshot.selected(kind) === name);
  return !isInUse && others.every((list) => !list?.length);
}
