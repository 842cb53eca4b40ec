import { resolve } from 'node:path';
import type { Problem } from '@tenon/sdk';
import { GuardMemory } from '../catalogue/guard-memory.js';
import { type Config, resolveConfig } from '../config/config.js';
import { type ConfigLayer, fileLayer, NO_CONFIG, optionLayer, projectConfigPath } from '../config/layer.js';
import { agentPluginServers } from '../discovery/agent-plugin-servers.js';
import type { Candidate } from '../discovery/candidate.js';
import { type Discovered, discover } from '../discovery/discover.js';
import { problem, problemOf } from '../problems.js';
import { foldersAround, holdsHome, projectAt } from '../project/find-project.js';
import { isTrusted } from '../project/trust.js';
import type { Circumstances, Project } from '../registry/standing.js';
import { configuredServers, type ServerConfig } from '../servers/configured-servers.js';
import { homeLayout } from '../storage/home.js';
import { isFile } from '../support/paths.js';
import type { HostOptions, TrustRequest } from './options.js';

/** The plugins on disk, and whether the project's may run. */
export interface Findings extends Discovered {
  project: Project | undefined;
  around: Project[];
  /** Problems with the projects' trust. */
  distrust: Problem[];
}

/** Reads the disk for a host: its plugins and its config. It runs none of their code. */
export class Surveyor {
  readonly home: string | undefined;
  readonly guards: GuardMemory;
  readonly option: ConfigLayer;
  /** Projects that the embedding program has vouched for. */
  readonly #vouched = new Set<string>();

  constructor(private readonly options: HostOptions) {
    this.home = options.home === undefined ? undefined : resolve(options.home);
    this.guards = new GuardMemory(this.home);
    this.option = optionLayer(options.config);
  }

  vouchFor(project: string): void {
    this.#vouched.add(project);
  }

  /** Explores the project that the options name. */
  exploreFirst(): Promise<Findings> {
    const { projectPath, trust } = this.options;
    const path = projectPath === undefined ? undefined : projectAt(projectPath);
    if (path && !trust) this.vouchFor(path);
    return this.explore(path);
  }

  /** `path` is the project's real path. */
  async explore(path: string | undefined): Promise<Findings> {
    const { home, guards, options } = this;
    guards.refresh();
    const found = await discover({ bundled: options.bundled ?? [], project: path, home, trial: options.trial }, guards);
    found.candidates = this.#withServers(found.candidates, path);
    const faults = found.faults.filter(({ source }) => source !== 'project');
    const findings: Findings = { ...found, faults, project: undefined, around: [], distrust: [] };
    if (!path) return findings;
    findings.project = await this.#admit(findings, path, found);
    let isApart = false;
    for (const dir of foldersAround(path)) {
      isApart ||= this.#standsAlone(findings.around.at(-1) ?? findings.project);
      // As an untrusted project does, it then counts only for its `require`.
      if (isApart) findings.around.push({ path: dir, trusted: false });
      else await this.#addOuter(findings, dir);
    }
    return findings;
  }

  /** Decides whether a project is trusted, and adds to `findings` what follows from that. */
  async #admit(findings: Findings, path: string, found: Discovered): Promise<Project> {
    const plugins = found.candidates.filter(({ source }) => source === 'project').map(({ id }) => id);
    const faults = found.faults.filter(({ source }) => source === 'project');
    const matters = this.#matters(path, plugins.length + faults.length);
    const { distrust } = findings;
    const trusted = await this.#decideTrust({ path, plugins, matters }).catch(
      (error) => !distrust.push(problemOf(error)),
    );
    if (trusted) findings.faults.unshift(...faults);
    // An untrusted project's guards would not run in any case, so failing to find them stops nothing.
    else if (matters)
      distrust.push(untrusted(path, plugins, findings.project), ...faults.map(({ problem }) => problem));
    return { path, trusted };
  }

  /** A subfolder that is a project of its own is still under the guards of the one around it. */
  async #addOuter(findings: Findings, path: string): Promise<void> {
    const found = await discover({ bundled: [], project: path, home: undefined }, this.guards);
    found.candidates.push(...this.#serversIn(this.#projectConfig(path), { project: path }));
    // A package that a workspace has hoisted is found by both. It counts once, for the nearer one that is trusted.
    const mayRun = ({ source, outerProject }: Candidate) =>
      source === 'project' && (findings.around.find(({ path }) => path === outerProject) ?? findings.project)?.trusted;
    const taken = new Set(findings.candidates.filter(mayRun).map(({ dir }) => dir));
    const added = found.candidates.filter(({ dir }) => !dir || !taken.has(dir));
    if (!this.#matters(path, added.length + found.faults.length)) return;
    findings.around.push(await this.#admit(findings, path, { ...found, candidates: added }));

    const isAdded = ({ source, dir }: Candidate) => source === 'project' && dir && added.some((it) => it.dir === dir);
    findings.candidates = findings.candidates.filter((candidate) => !isAdded(candidate));
    const at = findings.candidates.findLastIndex(({ source }) => source !== 'user') + 1;
    findings.candidates.splice(at, 0, ...added.map((candidate) => ({ ...candidate, outerProject: path })));
  }

  #standsAlone({ path, trusted }: Project): boolean {
    const file = trusted && this.#projectConfig(path);
    return Boolean(file && fileLayer(file).values.standalone);
  }

  #matters(project: string, plugins: number): boolean {
    return plugins > 0 || isFile(this.#projectConfig(project) ?? '');
  }

  /** Reads the config now. While a file of it does not parse, `previous` still says which plugins are on. */
  circumstances(
    { project, around, candidates, faults, notices, distrust }: Findings,
    previous?: Config,
  ): Circumstances {
    const { home, guards, option } = this;
    const withLayer = (known: Project) => {
      const file = this.#projectConfig(known.path);
      return { ...known, layer: file ? fileLayer(file) : NO_CONFIG };
    };
    const layers = {
      option,
      user: home ? fileLayer(homeLayout.config(home)) : NO_CONFIG,
      credentials: home ? fileLayer(homeLayout.credentials(home)) : NO_CONFIG,
    };
    const config = resolveConfig(layers, project ? [project, ...around].map(withLayer) : [], candidates);
    return {
      config:
        config.switchesUnknown && previous ? { ...previous, switchesUnknown: true, faults: config.faults } : config,
      project,
      around,
      guards,
      faults: [...config.faults, ...faults.map((fault) => fault.problem)],
      warnings: [...distrust, ...config.warnings, ...notices.filter(({ code }) => code !== 'not_a_plugin')],
      notices: notices.filter(({ code }) => code === 'not_a_plugin'),
    };
  }

  /** A place's servers come after its other plugins, so that no server takes the name of a guard beside it. */
  #withServers(plugins: Candidate[], project: string | undefined): Candidate[] {
    const { home, option } = this;
    const users = plugins.filter(({ source }) => source === 'user');
    return [
      ...plugins.filter(({ source }) => source !== 'user'),
      ...this.#serversIn(project && this.#projectConfig(project), { project }),
      ...users,
      ...this.#serversIn('', { layer: option }),
      ...(home ? this.#serversIn(homeLayout.config(home), { credentials: homeLayout.credentials(home) }) : []),
      ...(home ? users.flatMap((plugin) => (plugin.isTrial ? [] : agentPluginServers(plugin, home))) : []),
    ];
  }

  #serversIn(file: string | undefined, more: Partial<ServerConfig>): Candidate[] {
    if (file === undefined) return [];
    return configuredServers({ file, layer: more.layer ?? fileLayer(file), ...more }, this.options.env ?? process.env);
  }

  async #decideTrust(request: TrustRequest): Promise<boolean> {
    if (this.#vouched.has(request.path)) return true;
    if (this.options.trust) return (await this.options.trust(request)) === true;
    return this.home !== undefined && isTrusted(this.home, request.path);
  }

  #projectConfig(project: string): string | undefined {
    return holdsHome(project, this.home) ? undefined : projectConfigPath(project);
  }
}

function untrusted(path: string, plugins: readonly string[], inner: Project | undefined): Problem {
  const named = plugins.length > 5 ? [...plugins.slice(0, 5), `${plugins.length - 5} more`] : plugins;
  const off = plugins.length > 0 ? `its plugins are off: ${named.join(', ')}` : 'its config is not used';
  const hint = `If you trust its code, run "tenon trust" there${inner ? '' : ', or pass --trust for one run'}.`;
  return problem('untrusted', `The project ${path}${inner ? ', around this one,' : ''} is untrusted, so ${off}`, hint);
}
