import type { Logger } from '@tenon/sdk';
import { Catalogue } from '../catalogue/catalogue.js';
import { CatalogueCache } from '../catalogue/catalogue-cache.js';
import { bareCandidate } from '../discovery/candidate.js';
import { Gate } from '../entitlement/gate.js';
import { Lifecycle } from '../lifecycle/lifecycle.js';
import type { ServiceSources } from '../lifecycle/services.js';
import { maskedLogger, stderrLogger } from '../logger.js';
import { Calls } from '../pipeline/calls.js';
import { EventBus } from '../pipeline/event-bus.js';
import { Router } from '../pipeline/router.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { Registry } from '../registry/registry.js';
import { projectOf, withoutConsent } from '../registry/standing.js';
import { Mounts } from '../servers/mounts.js';
import { Secrets } from '../settings/secrets.js';
import { StorageRoot } from '../storage/storage-root.js';
import { builtInPlugin, type HostPowers } from './built-in-tools.js';
import type { HostOptions } from './options.js';
import { Sessions } from './sessions.js';
import { type Findings, Surveyor } from './surveyor.js';

/** A host's parts, wired together. */
export class Runtime implements ServiceSources {
  readonly home: string | undefined;
  readonly secrets: Secrets;
  readonly logger: Logger;
  /** The log as it was given. What goes to it must be masked first. */
  readonly rawLogger: Logger;
  readonly storage: StorageRoot;
  readonly registry: Registry;
  readonly gate: Gate;
  readonly builtIn: PluginRecord;
  readonly catalogue: Catalogue;
  readonly lifecycle: Lifecycle;
  readonly events: EventBus;
  readonly calls: Calls;
  readonly sessions: Sessions;

  /** Builds the parts and registers the plugins, with what the cache knows of them. No plugin's code runs. */
  static async assemble(options: HostOptions, host?: () => HostPowers): Promise<Runtime> {
    const surveyor = new Surveyor(options);
    const findings = await surveyor.exploreFirst();
    const runtime = new Runtime(options, surveyor, findings, host);

    const { registry } = runtime;
    const inline = (options.plugins ?? []).map((definition, index) => {
      const id = typeof definition?.name === 'string' ? definition.name : `plugins[${index}]`;
      return registry.record(bareCandidate(id, 'inline', id), definition);
    });
    runtime.register([
      runtime.builtIn,
      ...inline,
      ...findings.candidates.map((candidate) => registry.record(candidate)),
    ]);
    return runtime;
  }

  private constructor(
    readonly options: HostOptions,
    readonly surveyor: Surveyor,
    private findings: Findings,
    host: (() => HostPowers) | undefined,
  ) {
    const env = options.env ?? process.env;
    const { home, guards } = surveyor;
    this.home = home;
    this.secrets = options.secrets ?? new Secrets();
    this.rawLogger = options.logger ?? stderrLogger(env);
    this.logger = maskedLogger(this.rawLogger, this.secrets);
    this.storage = new StorageRoot(home);
    this.registry = new Registry(surveyor.circumstances(findings), env, this.secrets);
    this.gate = new Gate(this.registry, this.secrets, { entitlement: options.entitlement, home });
    this.builtIn = builtInPlugin(this.registry, this.gate, host, options.fixedProject === true);
    const cache = home === undefined ? undefined : new CatalogueCache(home, () => this.findings.project?.path);
    const mounts = new Mounts(options.mount, home, (id) => maskedLogger(this.rawLogger, this.secrets, id));
    this.catalogue = new Catalogue(cache, guards, this.logger, mounts, options.beforeImport);
    this.lifecycle = new Lifecycle(this, this.catalogue, this.gate, (instance) => this.calls.drained(instance));
    this.events = new EventBus(this.registry, this.lifecycle, this.logger);
    this.sessions = new Sessions(this.registry, this.lifecycle);
    const { registry, gate, events, storage, logger, secrets } = this;
    const router = new Router(registry, this.lifecycle, gate);
    this.calls = new Calls({ registry, router, gate, events, storage, logger, secrets, onAsk: options.onAsk });
  }

  get option() {
    return this.surveyor.option.values;
  }

  readonly callTool: ServiceSources['callTool'] = async (...call) => (await this.calls.run(...call)).result;

  /** Makes these the host's plugins, after a new survey if there was one. */
  register(plugins: readonly PluginRecord[], findings?: Findings): void {
    if (findings) {
      this.findings = findings;
      this.refreshConfig();
    }
    const { circumstances } = this.registry;
    for (const candidate of this.findings.candidates) {
      const { id, source, server } = candidate;
      if (server && (source !== 'project' || projectOf(candidate, circumstances)?.trusted))
        this.secrets.addCredential(server.secrets, id);
    }
    const isNew = ({ inputs, failure }: PluginRecord) => !inputs && !failure;
    this.catalogue.recall(plugins.filter((plugin) => isNew(plugin) && !withoutConsent(plugin, circumstances)));
    this.registry.setPlugins(plugins);
  }

  refreshConfig(): void {
    this.registry.setCircumstances(this.surveyor.circumstances(this.findings, this.registry.circumstances.config));
  }
}
