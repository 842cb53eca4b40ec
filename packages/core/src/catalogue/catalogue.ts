import type { Logger, Problem } from '@tenon/sdk';
import pLimit from 'p-limit';
import { guardedBy, type Outline } from '../definition/outline.js';
import type { Candidate } from '../discovery/candidate.js';
import { attributed } from '../lifecycle/attribution.js';
import { importLinked, isLinked } from '../loader/import-linked.js';
import type { Inputs } from '../loader/import-plugin.js';
import { stampOf } from '../loader/stamp.js';
import { describeThrown, explain, problem, problemOf, TenonError } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Mounts } from '../servers/mounts.js';
import type { Server } from '../servers/server-candidate.js';
import type { SkillScan } from '../skills/scan-skills.js';
import { sameJson } from '../support/json.js';
import { isDirectory, isFile, isOwnFile } from '../support/paths.js';
import { type CatalogueCache, originOf, type StartRecord } from './catalogue-cache.js';
import type { GuardMemory } from './guard-memory.js';
import { computesItsReach, withholdsAHook } from './literal-reach.js';
import { checkerOfFiles } from './shared-inputs.js';

// An import's deadline runs from its own start, so that a thousand plugins do not spend each other's time.
const IMPORTS_AT_ONCE = 16;
// A run that is stopped before it has imported everything, as a hook is at its deadline, still helps the next one.
const SAVE_EVERY_MS = 5000;

/** Learns what plugins define: from the cache where it can, by importing them where it must. */
export class Catalogue {
  readonly #limit = pLimit(IMPORTS_AT_ONCE);
  readonly #imports = new WeakMap<PluginRecord, Promise<void>>();
  #saving = Promise.resolve();
  #savedAt = Date.now();

  constructor(
    private readonly cache: CatalogueCache | undefined,
    private readonly guards: GuardMemory,
    private readonly logger: Logger,
    readonly mounts: Mounts,
    private readonly beforeImport: (() => void) | undefined,
  ) {}

  /** Fills in what the cache knows of these plugins. */
  recall(plugins: readonly PluginRecord[]): void {
    const filesUnchanged = checkerOfFiles();
    for (const plugin of plugins) {
      const entry = this.cache?.fresh(plugin.candidate, filesUnchanged);
      if (!entry) continue;
      plugin.inputs = entry.outline || entry.timeout ? entry.inputs : undefined;
      plugin.outline = entry.outline;
      plugin.lastStart = entry.lastStart;
      if (entry.timeout) plugin.recallFailure(entry.timeout);
      const guarded = entry.outline && guardedBy(entry.outline);
      if (guarded && !plugin.candidate.isTrial) this.guards.remember(plugin.candidate, guarded);
    }
  }

  /** Imports and checks a plugin, once. Afterwards it has a definition or a failure. */
  load(plugin: PluginRecord, timeoutMs: number): Promise<void> {
    const loading = this.#imports.get(plugin) ?? this.#limit(() => this.#load(plugin, timeoutMs));
    this.#imports.set(plugin, loading);
    return loading;
  }

  /** Whether the cache would know if this plugin's outline changed. */
  vouchesFor({ candidate }: PluginRecord): boolean {
    return candidate.cacheable && !this.cache?.last(candidate)?.unstable;
  }

  recordStart({ candidate, isSuperseded }: PluginRecord, lastStart: StartRecord): void {
    const entry = this.cache?.last(candidate);
    if (entry && !isSuperseded) this.cache?.set(candidate, { ...entry, lastStart });
  }

  /** Writes what has been learnt. A home that cannot be written costs speed and a warning, not the run. */
  save(): Promise<void> {
    const warn = (error: unknown) => this.logger.warn(explain(problemOf(error)));
    this.#savedAt = Date.now();
    this.#saving = this.#saving.then(async () => {
      await this.guards.save().catch(warn);
      await this.cache?.save().catch(warn);
    });
    return this.#saving;
  }

  async #load(plugin: PluginRecord, timeoutMs: number): Promise<void> {
    const { candidate } = plugin;
    const { dir, entry, dependencies } = candidate;
    if (candidate.server) return this.#mount(plugin, candidate.server, timeoutMs);
    if (candidate.isAgentPlugin) return this.#loadSkills(plugin);
    if (!dir || !entry) return this.#compile(plugin, plugin.inline);

    // The loader, zod and the converters stay out of a start that the cache can serve.
    const importPlugin = isLinked(candidate) ? importLinked : (await import('../loader/import-plugin.js')).importPlugin;
    if (!isLinked(candidate)) this.beforeImport?.();
    const skills = await skillsOf(candidate);
    const imported = await attributed(candidate.id, () => importPlugin({ dir, entry, dependencies }, timeoutMs));
    plugin.inputs = { ...imported.inputs, files: { ...imported.inputs.files, ...skills.stamps } };
    plugin.ownFiles = imported.ownFiles;
    const listedFromCache = plugin.outline;
    if ('exported' in imported) await this.#compile(plugin, imported.exported, skills);
    else if ('thrown' in imported) plugin.fail(importFailed(imported.thrown), imported.thrown);
    else plugin.fail(importTimedOut(timeoutMs));

    if (plugin.isSuperseded) return;
    if (plugin.definition && !candidate.isTrial) this.guards.remember(candidate, guardedBy(plugin.definition.outline));
    this.#correctCache(plugin, plugin.inputs, listedFromCache);
    if (this.#limit.pendingCount > 0 && Date.now() - this.#savedAt > SAVE_EVERY_MS) await this.save();
  }

  async #mount(plugin: PluginRecord, server: Server, timeoutMs: number): Promise<void> {
    const opened = await this.mounts.open(plugin, server, timeoutMs);
    if ('definition' in opened) await this.#compile(plugin, opened.definition);
    else plugin.fail(opened.failure);
    // With no instance, it was started only to be listed.
    if (!plugin.instance) await this.mounts.stop(plugin);
    // What keeps a server from starting is often outside it, and passes.
    if (!plugin.definition) this.#imports.delete(plugin);
    if (!opened.inputs) return;
    plugin.inputs = opened.inputs;
    this.cache?.set(plugin.candidate, {
      entry: server.digest,
      version: undefined,
      inputs: opened.inputs,
      outline: plugin.definition && plugin.outline,
      timeout: opened.isSlow ? plugin.failure : undefined,
    });
  }

  async #loadSkills(plugin: PluginRecord): Promise<void> {
    const skills = await skillsOf(plugin.candidate);
    plugin.inputs = { files: skills.stamps, env: {} };
    await this.#compile(plugin, { name: plugin.id }, skills);
    if (!plugin.candidate.isTrial) this.guards.remember(plugin.candidate, undefined);
    this.#correctCache(plugin, plugin.inputs, undefined);
  }

  async #compile(plugin: PluginRecord, exported: unknown, scan?: SkillScan): Promise<void> {
    const compiler = await import('../definition/compile-plugin.js');
    try {
      const definition = compiler.compilePlugin(exported);
      // Unlisted, a server's `onInit` runs at its first use, and not when the host starts.
      if (plugin.candidate.isServer) definition.outline.hooks = {};
      definition.outline.computedReach = computesItsReach(definition.outline, ownFilesOf(plugin)) || undefined;
      definition.outline.skills = scan?.skills;
      definition.outline.refusedBlocks?.push(...(scan?.problems ?? []));
      plugin.define(definition, compiler.compilers);
    } catch (error) {
      // A getter in the definition can throw too.
      const isInvalid = error instanceof TenonError;
      plugin.meantToGuard = !isInvalid || compiler.meantToGuard(exported);
      plugin.fail(isInvalid ? error.problem : importFailed(error));
    }
  }

  #correctCache(plugin: PluginRecord, inputs: Inputs, listedFromCache: Outline | undefined): void {
    const { candidate, definition, failure } = plugin;
    const last = this.cache?.last(candidate);
    const sameInputs =
      sameJson(sorted(last?.inputs.files), sorted(inputs.files)) && sameJson(last?.inputs.env, inputs.env);
    const changedUnseen = sameInputs && listedFromCache && listedFromCache !== plugin.outline;
    const unstable = changedUnseen || (last?.unstable && last.version === candidate.version) || undefined;

    const mayBeCached = this.cache && candidate.cacheable && !unstable && definition;
    const isChecked = (sameInputs && listedFromCache) || candidate.source === 'bundled';
    const isCached = mayBeCached && (isChecked || !withholdsAHook(definition.outline, ownFilesOf(plugin)));

    this.cache?.set(candidate, {
      entry: originOf(candidate),
      version: candidate.version,
      inputs: sameInputs && last ? last.inputs : inputs,
      outline: isCached ? plugin.outline : undefined,
      unstable,
      timeout: failure?.code === 'import_timeout' && candidate.cacheable ? failure : undefined,
      lastStart: sameInputs && definition ? last?.lastStart : undefined,
    });
  }
}

function ownFilesOf({ candidate: { dir }, inputs }: PluginRecord): string[] {
  return Object.keys(inputs?.files ?? {}).filter(
    (path) => dir && isOwnFile(dir, path) && /\.[cm]?[jt]s$/.test(path) && isFile(path),
  );
}

async function skillsOf({ skillsDir, declaresSkills }: Candidate): Promise<SkillScan> {
  if (!skillsDir) return { skills: [], problems: [], stamps: {} };
  // Few plugins have skills, and only those need a YAML parser.
  if (!declaresSkills && !isDirectory(skillsDir))
    return { skills: [], problems: [], stamps: { [skillsDir]: stampOf(skillsDir) } };
  const { scanSkills } = await import('../skills/scan-skills.js');
  return scanSkills(skillsDir);
}

// Files are found in whatever order the loader reaches them.
const sorted = (record: Record<string, string> = {}) => Object.entries(record).sort();

function importFailed(thrown: unknown): Problem {
  const isMissing = /MODULE_NOT_FOUND/.test(String((thrown as NodeJS.ErrnoException | undefined)?.code));
  const message = `It could not be imported: ${describeThrown(thrown)}`;
  // Discovery reads UTF-16, so it is Node that first objects to such a file.
  if (/(Invalid package config|Error parsing) .*package\.json/.test(message)) {
    return problem('import_failed', message, 'Save that package.json as plain JSON in UTF-8. Node reads no other.');
  }
  if (isMissing && message.includes("'zod'")) {
    return problem('import_failed', message, "Write import { z } from '@tenon/sdk', or install its dependencies.");
  }
  const hint = isMissing ? 'Install its dependencies, or correct the import.' : 'Fix that error, or update the plugin.';
  return problem('import_failed', message, hint);
}

function importTimedOut(timeoutMs: number): Problem {
  return problem(
    'import_timeout',
    `Its import did not finish within ${timeoutMs} ms`,
    'Look for a top-level await that never settles, or raise initTimeoutMs. "tenon doctor" tries it again.',
  );
}
