import type { Logger, TenonEvent, ToolResult } from '@tenon/sdk';
import { asContent, SELECTABLE_KINDS } from '@tenon/sdk/host';
import { type BlockSources, handleFor } from '../agent-blocks/handles.js';
import type { Layered } from '../config/config.js';
import { maskedLogger } from '../logger.js';
import type { CallOptions, CallScope } from '../pipeline/call-options.js';
import { explain, TenonError } from '../problems.js';
import { type Circumstances, projectOf } from '../registry/standing.js';
import { type SettingsSinks, settingNamed, writeSettings } from '../settings/write-settings.js';
import { skillsIn } from '../skills/skills.js';
import { storeFor } from '../storage/plugin-store.js';
import type { StorageRoot } from '../storage/storage-root.js';
import { copyValue } from '../support/copy.js';
import type { Services } from './context.js';
import type { Instance } from './instance.js';
import { heldToReading, isHeld, MEMORY_REFUSALS } from './read-only.js';

export interface ServiceSources extends SettingsSinks, BlockSources {
  storage: StorageRoot;
  rawLogger: Logger;
  events: { emit(event: TenonEvent): void };
  callTool(name: string, input: unknown, options: CallOptions, parent: CallScope): Promise<ToolResult>;
}

/** What one run of a plugin can reach. Once that has stopped, code that it left behind can register nothing. */
export function createServices(instance: Instance, sources: ServiceSources, pinned: Circumstances): Services {
  const { registry, secrets, rawLogger, callTool } = sources;
  const { plugin } = instance;
  const storage = plugin.candidate.isTrial ? sources.storage.scratch : sources.storage;
  const projectPath = projectOf(plugin.candidate, pinned)?.path;
  // A call sees settings change under it, but never another project's.
  const circumstances = () =>
    registry.circumstances.project?.path === pinned.project?.path ? registry.circumstances : pinned;
  const whileAlive =
    <T>(change: (value: T) => void) =>
    (value: T) => {
      if (instance.phase !== 'stopped') change(value);
    };

  return {
    projectPath,
    logger: maskedLogger(rawLogger, secrets, plugin.id),
    skills: skillsIn(registry),
    store: storeFor(plugin.id, storage),
    settings: settingsFor(instance, sources, circumstances),
    env: (name) => registry.env[name],
    mask: (value) => secrets.addDerived(String(value), plugin.id),
    paths: storage.pathsFor(plugin.id, projectPath),
    facts: {
      set: whileAlive((name) => registry.facts.set(factName(name), plugin)),
      clear: whileAlive((name) => registry.facts.clear(factName(name))),
    },
    tools: {
      list: () => [...registry.current.frozenTools()],
      set: whileAlive((tools) => plugin.setTools(listOf('tools', tools))),
    },
    prompts: { set: whileAlive((prompts) => plugin.setBlocks('prompts', listOf('prompts', prompts))) },
    resources: {
      set: whileAlive((resources) => plugin.setBlocks('resources', listOf('resources', resources))),
      updated: whileAlive((uri) =>
        sources.events.emit({ type: 'resource.updated', uri: secrets.maskText(String(uri)) }),
      ),
    },
    active: (kind, scope) => {
      if (!SELECTABLE_KINDS.includes(kind)) throw new TypeError(`active takes one of: ${SELECTABLE_KINDS.join(', ')}`);
      const name = registry.recheck().selected(kind);
      if (name === undefined) return undefined;
      const handle = handleFor(sources, kind, name, scope);
      return kind === 'memory' && isHeld(scope, instance) ? { ...handle, ...MEMORY_REFUSALS } : handle;
    },
    callTool: (name, input, scope) => {
      const { sessionId, caller, cwd, onAsk } = scope.options;
      const options = {
        via: 'plugin',
        client: plugin.id,
        signal: scope.signal,
        sessionId,
        caller,
        cwd,
        onAsk,
        ...(isHeld(scope, instance) && heldToReading(name, registry.current)),
      } as const;
      // Marked, so that a handler that returns it passes on the result, and not its JSON.
      return callTool(name, input, options, scope).then(asContent);
    },
  };
}

function settingsFor(instance: Instance, sources: ServiceSources, now: () => Circumstances): Services['settings'] {
  const { plugin } = instance;
  const { settings } = sources.registry;
  const noteForReload = () => {
    plugin.settingsAtInit = settings.digest(plugin, now().config);
  };
  const readFrom = (config: Layered) => {
    if (!plugin.outline?.settings?.length) throw new Error('Give the settings to definePlugin({ settings }) first');
    if (instance.phase === 'starting') noteForReload();
    const { values, problems } = settings.resolve(plugin, config);
    const [first] = problems;
    if (first) throw new TenonError({ ...first, message: problems.map(explain).join('\n') });
    return copyValue(values);
  };
  return {
    read: () => readFrom(now().config),
    readEach() {
      const { config, project } = now();
      if (!config.nested) return [{ projectPath: project?.path, values: readFrom(config) }];
      return config.nested.map((each) => ({ projectPath: each.path, values: readFrom(each) }));
    },
    async write(values) {
      const { project } = now();
      const isForProject = (key: string) => settingNamed(plugin, key).section === 'projectConfig';
      if (sources.home && project && !project.trusted && Object.keys(values).some(isForProject)) {
        throw new Error(`${project.path} is not trusted, so a setting stored there would not count. Run: tenon trust`);
      }
      const { secrets, option } = sources;
      // With no home, the values last only as long as this host.
      const home = plugin.candidate.isTrial ? undefined : sources.home;
      const sinks = { home, secrets, option, refreshConfig: () => sources.refreshConfig() };
      await writeSettings(plugin, settings.withoutEchoes(plugin, now().config, values), now(), sinks);
      // It knows of its own change, and need not be restarted for it.
      if (plugin.settingsAtInit !== undefined) noteForReload();
    },
  };
}

function listOf(kind: string, blocks: unknown): unknown[] {
  if (!Array.isArray(blocks)) throw new TypeError(`${kind}.set takes a list of ${kind}`);
  return blocks;
}

function factName(name: unknown): string {
  if (typeof name !== 'string' || !name) throw new TypeError("A fact's name must be a string");
  return name;
}
