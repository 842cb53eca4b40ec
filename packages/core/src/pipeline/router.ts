import { type GuardHookName, TEXT_HOOKS } from '../definition/outline.js';
import { isPro } from '../entitlement/access.js';
import type { Gate } from '../entitlement/gate.js';
import type { Instance } from '../lifecycle/instance.js';
import type { Lifecycle } from '../lifecycle/lifecycle.js';
import { explain } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Registry } from '../registry/registry.js';
import type { Snapshot } from '../registry/snapshot.js';
import { isBlocking, isExternal } from '../requirements/check.js';
import { didYouMean } from '../support/nearest.js';
import { blocked } from './down-guards.js';
import { Participants } from './participants.js';
import { denial, HOST, Refusal } from './refusal.js';
import type { Link, Passage, Route } from './route.js';
import type { Run } from './run.js';

// Other programs choose their tools' names, so there is no end to them.
const MAX_FOREIGN_ROUTES = 1000;

/** Finds a call's tool and hooks, and starts the plugins behind them: those and, where it can, no others. */
export class Router {
  #routesOf: Snapshot | undefined;
  readonly #routes = new Map<Passage, Map<string, Route>>();

  constructor(
    private readonly registry: Registry,
    private readonly lifecycle: Lifecycle,
    private readonly gate: Gate,
  ) {}

  /** The route of an earlier call, if nothing has changed since. */
  known({ call, passage }: Run): Route | undefined {
    const snapshot = this.registry.current;
    const route = this.#routesIn(snapshot, passage).get(call.name);
    return route?.external.length && route.external.some((need) => isBlocking(need, snapshot)) ? undefined : route;
  }

  /** Throws a `Refusal` if there is no such tool, or if the call may not go on. */
  async prepare(run: Run): Promise<Route> {
    const failedBefore = this.registry.current.inState('failed');
    let participants = await this.#startNeeded(run);
    const mayOwn = (name: string, server: PluginRecord) =>
      run.call.name.startsWith(`${name}_`) && failedBefore.includes(server);
    if (!participants.entry && run.passage === 'own' && (await this.lifecycle.retryServers(mayOwn))) {
      participants = await this.#startNeeded(run);
    }
    if (participants.waitsOnALicence()) {
      await this.gate.refresh();
      participants = await this.#startNeeded(run);
    }
    if (participants.waitsOnAnInit()) {
      await this.lifecycle.runInits(run.starter);
      participants = await this.#startNeeded(run);
    }
    if (participants.isBlocked) throw blocked(participants.blockers);
    if (!participants.entry && !participants.isForeign) throw notFound(participants);
    return this.#build(participants, run);
  }

  // Each start can change who is needed: a plugin fails, sets a fact, or replaces its tools.
  async #startNeeded(run: Run): Promise<Participants> {
    for (let tried: Snapshot | undefined; ;) {
      await this.lifecycle.outlineAll();
      run.throwIfInterrupted();
      const snapshot = this.registry.recheck();
      const [fault] = snapshot.circumstances.faults;
      if (fault) throw denial(HOST, `Calls are stopped until this is fixed. ${explain(fault)}`);
      if (snapshot.unoutlined.length > 0) continue;

      const participants = new Participants(snapshot, run.call.name, run.passage);
      const idle = participants.needed().filter(({ instance }) => instance?.phase !== 'running');
      const unconfirmed = participants.unconfirmed();
      if (idle.length + unconfirmed.length === 0 || tried === snapshot) return participants;
      tried = snapshot;
      await Promise.all([
        ...idle.map((plugin) => this.lifecycle.start(plugin, run.starter)),
        ...unconfirmed.map((plugin) => this.lifecycle.import(plugin)),
      ]);
    }
  }

  #build(participants: Participants, run: Run): Route {
    const { snapshot, name, entry, blockers } = participants;
    const links = (hook: GuardHookName) =>
      participants.with(hook).map((guard): Link => {
        const instance = usable(guard, run);
        const code = guard.definition?.hooks[hook] ?? notStarted(guard);
        const plugin = guard.id;
        return { hook, plugin, instance, code, step: { plugin, hook, verdict: 'failed', durationMs: 0 } };
      });
    const needed = participants.needed();
    const route: Route = {
      target: entry && {
        outline: entry.outline,
        owner: usable(entry.plugin, run),
        tool: entry.plugin.runnable(name) ?? notStarted(entry.plugin),
      },
      isPro: entry !== undefined && isPro(entry.plugin),
      onToolInput: links('onToolInput'),
      onToolCall: links('onToolCall'),
      onToolResult: links('onToolResult'),
      onText: Object.values(TEXT_HOOKS).flatMap(links),
      downGuards: blockers,
      external: needed.flatMap((plugin) => plugin.requirements.filter(isExternal)),
    };
    const isSettled = blockers.length === 0 && needed.every(({ instance }) => instance?.phase === 'running');
    const routes = this.#routesIn(snapshot, run.passage);
    if (isSettled && (!participants.isForeign || routes.size < MAX_FOREIGN_ROUTES)) routes.set(name, route);
    return route;
  }

  #routesIn(snapshot: Snapshot, passage: Passage): Map<string, Route> {
    if (snapshot !== this.#routesOf) {
      this.#routesOf = snapshot;
      this.#routes.clear();
    }
    const routes = this.#routes.get(passage) ?? new Map<string, Route>();
    if (routes.size === 0) this.#routes.set(passage, routes);
    return routes;
  }
}

/** A plugin is used only once its `onInit` has ended, except by that `onInit` itself. */
function usable(plugin: PluginRecord, run: Run): Instance {
  const { instance } = plugin;
  return instance && (instance.phase === 'running' || instance === run.starter) ? instance : notStarted(plugin);
}

function notStarted({ id }: PluginRecord): never {
  throw denial(HOST, `This call needs ${id}, which cannot start until the onInit that made the call has ended.`);
}

function notFound({ snapshot, name }: Participants): Refusal {
  const owner = snapshot.tools.claimTo(name)?.plugin;
  if (owner) {
    const { state, problems } = snapshot.statusOf(owner);
    const why = problems.map(explain).join(' ');
    return new Refusal('unavailable', `The tool "${name}" belongs to ${owner.id}, which is ${state}. ${why}`);
  }
  if (snapshot.circumstances.config.offersTool?.(name) === false) {
    return new Refusal('unknown_tool', `The tool "${name.slice(0, 200)}" is excluded by "tools" in the config.`);
  }
  const names = snapshot.listedTools().map((tool) => tool.name);
  const inactive = snapshot.plugins.filter((plugin) => !snapshot.isActive(plugin));
  const states = inactive.slice(0, 5).map((plugin) => `${plugin.id} is ${snapshot.statusOf(plugin).state}`);
  const note = states.length > 0 ? ` It may belong to a plugin that is not active: ${states.join(', ')}.` : '';
  const message = `There is no tool named "${name.slice(0, 200)}".${didYouMean(name, names)}${note}`;
  return new Refusal('unknown_tool', message);
}
