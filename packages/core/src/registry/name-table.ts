import type { BlockKind, Problem } from '@tenon/sdk';
import { isBlockKind } from '../definition/outline.js';
import { problem } from '../problems.js';
import type { PluginRecord } from './plugin-record.js';

export interface Entry<Outline> {
  plugin: PluginRecord;
  outline: Outline;
}

/** How to find one kind of block in a plugin. */
export interface BlockFinder<Outline> {
  kind: 'tool' | 'prompt' | 'resource' | 'command' | 'skill' | BlockKind;
  in(plugin: PluginRecord): readonly Outline[];
  nameOf(outline: Outline): string;
  /** Whether this block's name is kept for another plugin. */
  isBarred?(entry: Entry<Outline>): boolean;
}

/** The blocks of one kind, by name. Of those that share one, the first whose plugin is active wins. */
export class NameTable<Outline> {
  readonly #claims = new Map<string, Entry<Outline>[]>();
  readonly #entries: Entry<Outline>[] = [];

  constructor(
    private readonly blocks: BlockFinder<Outline>,
    plugins: Iterable<PluginRecord>,
    private readonly isActive: (plugin: PluginRecord) => boolean,
  ) {
    for (const plugin of plugins) {
      for (const outline of blocks.in(plugin)) {
        const entry = { plugin, outline };
        const name = blocks.nameOf(outline);
        this.#entries.push(entry);
        if (!this.#claims.get(name)?.push(entry)) this.#claims.set(name, [entry]);
      }
    }
  }

  find(name: string): Entry<Outline> | undefined {
    return this.#claims.get(name)?.find((entry) => this.isActive(entry.plugin) && !this.blocks.isBarred?.(entry));
  }

  /** The block of this name, or the one that would be if its plugin were active. */
  claimTo(name: string): Entry<Outline> | undefined {
    return this.find(name) ?? this.#claims.get(name)?.find((entry) => !this.blocks.isBarred?.(entry));
  }

  /** One block for each name, whether or not its plugin is active. */
  claims(): Entry<Outline>[] {
    return [...this.#claims.keys()].flatMap((name) => this.claimTo(name) ?? []);
  }

  winners(): Entry<Outline>[] {
    if (this.#isUncontested) return this.#entries.filter(({ plugin }) => this.isActive(plugin));
    return this.#entries.filter((entry) => this.find(this.blocks.nameOf(entry.outline)) === entry);
  }

  /** A problem for each of an active plugin's blocks that lost its name. */
  shadowedIn(plugin: PluginRecord): Problem[] {
    if (this.#isUncontested) return [];
    const { kind, nameOf } = this.blocks;
    return this.blocks.in(plugin).flatMap((outline) => {
      const winner = this.find(nameOf(outline))?.plugin;
      if (!winner || winner === plugin) return [];
      const message = `The ${kind} "${nameOf(outline)}" of ${plugin.id} is hidden by that of ${winner.id}, which comes first`;
      const code = isBlockKind(kind) ? 'block_shadowed' : (`${kind}_shadowed` as const);
      return problem(code, message, 'Rename one of the two, or disable one of the plugins.');
    });
  }

  get #isUncontested(): boolean {
    return this.#claims.size === this.#entries.length;
  }
}
