import { versionIn } from './plugin-import.js';

/** One module importing another. A module is named by its URL or, if it is shared and was required, by its path. */
export interface ImportEdge {
  from: string;
  to: string;
  path: string;
  stamp: string;
}

/**
 * What plugins' modules have imported. It spans the process, as Node's module cache does:
 * a dependency that two plugins share is resolved once, and belongs to both.
 */
export class ImportGraph {
  readonly #imports = new Map<string, Set<string>>();
  readonly #files = new Map<string, ImportEdge>();
  readonly #paths = new Set<string>();

  add(edge: ImportEdge): void {
    this.#imports.set(edge.from, (this.#imports.get(edge.from) ?? new Set<string>()).add(edge.to));
    // The first stamp is that of the code that Node keeps.
    if (!this.#files.has(edge.to)) this.#files.set(edge.to, edge);
    this.#paths.add(edge.path);
  }

  has(path: string): boolean {
    return this.#paths.has(path);
  }

  /** The stamp of every file that `module` leads to, by path. */
  filesFrom(module: string): Map<string, string> {
    const stamps = new Map<string, string>();
    const modules = new Set([module]);
    for (const current of modules) {
      const file = this.#files.get(current);
      if (file && !stamps.has(file.path)) stamps.set(file.path, file.stamp);
      // What a shared CommonJS module requires is under its path, however it was itself reached.
      if (file && !versionIn(current)) modules.add(file.path);
      for (const imported of this.#imports.get(current) ?? []) modules.add(imported);
    }
    return stamps;
  }
}
