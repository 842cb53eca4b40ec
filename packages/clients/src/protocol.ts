import type { ToolResult } from '@tenon/sdk';
import type { HookDescriptor } from './descriptor.js';

export type Fields = Record<string, unknown>;

/** The JSON that a client is answered with. `undefined` is silence. */
export type Reply = Fields | undefined;

/** A tool call, as a client sends it or as guards see it. */
export interface Call {
  name: string;
  input: Fields;
  cwd: string;
}

/** How guards see one of a client's own tools. */
export interface Alias {
  name: 'Bash' | 'Read' | 'Write' | 'Edit' | 'Delete';
  /** The arguments that may hold the file's path. */
  pathKeys?: readonly string[];
  /** The arguments that may name the folder where the command runs. */
  cwdKeys?: readonly string[];
}

/** One client's hook protocol. */
export interface HookClient extends HookDescriptor {
  /** For a client that also runs another's hook file: whose, and how to tell that an event is this one's. */
  borrows?: { from: string; sent(payload: Fields): boolean };
  /** The folder where the client started, if it says. */
  startFolder?(payload: Fields, env: NodeJS.ProcessEnv): unknown;
  aliases: Readonly<Record<string, Alias>>;
  /** For a tool that does the work of several calls: those calls. Throws if it cannot tell. */
  split?(call: Call): Call[] | undefined;
  /** The tool's own name, if it is beyond doubt that the MCP server called `server` has it. */
  toolOf(server: string, name: string, payload: Fields): unknown;

  /** No objection, which is never an approval. */
  pass: Record<'before' | 'message' | 'other', Reply>;
  deny(reason: string): Fields;
  /** Absent where the client cannot be relied on to ask. */
  ask?(reason: string, rewritten: Fields | undefined): Fields;
  /** Undefined if the client would not run exactly `input`. */
  rewrite(input: Fields, sent: Call): Reply;
  blockMessage(reason: string): Fields;
  /** Shows the person a text as a session starts. Absent where the client cannot. */
  notify?(text: string): Fields;
  readResult(payload: Fields): ToolResult;
  /** Undefined if the client would not show `result` in place of the tool's. */
  replaceResult(result: ToolResult, payload: Fields): Reply;
}
