import type { HookDescriptor } from '../descriptor.js';
import type { Env } from '../env.js';

export type Entry = Record<string, unknown>;

/** Where a client keeps its servers and hooks, and how it starts them. */
export interface Connector {
  /** As in `tenon connect NAME`. */
  name: string;
  title: string;
  server: {
    /** Relative to the project. Absent for a client that knows nothing of projects. */
    projectFile?: string;
    globalFile(env: Env): string;
    key: string;
    /** What a server's entry holds beside its command. */
    fields?: Entry;
    projectFields?: Entry;
    /** How a server learns of the project, where it may be started elsewhere. */
    start?: Start;
  };
  hooks?: {
    descriptor: HookDescriptor;
    /** Whether an event lists its hooks directly, and not in groups with a matcher. */
    flat?: boolean;
    /** What the file must hold beside its hooks. */
    header?: Entry;
    entry(command: string, event: string): Entry;
    start?: Start;
    /** The setting in the same file that turns every hook off. */
    offSwitch?: { path: string[]; value: boolean };
  };
  /** What only the person can do, in the client, after connecting. */
  steps: { always: string[]; project?: string[] };
}

/** A variable that the client sets to the project's folder, or a placeholder that it replaces in arguments. */
export type Start = { variable: string } | { placeholder: string };

export const HOOK_TIMEOUT_SECONDS = 30;
// biome-ignore lint/suspicious/noTemplateCurlyInString: the editor expands it
export const WORKSPACE_FOLDER: Start = { placeholder: '${workspaceFolder}' };
