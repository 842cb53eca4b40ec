import type { ElicitHandler } from '@tenon/core';
import type { Incoming, Message, Problem, Reply } from '@tenon/sdk';

/** Each default is what the config selects, as it is at the start of each turn. */
export interface AgentOptions {
  provider?: string;
  model?: string;
  mode?: string;
  maxSteps?: number;
  /** The program's name, which hooks see as `origin.client`. For a channel's messages, that is the channel's name. */
  client?: string;
}

export interface OpenOptions {
  /** A session's id, or `true` for the latest in this project that did not come by a channel. */
  resume?: string | boolean;
  /** Who is talking, as the program vouches. Hooks see it as `origin.caller`. */
  caller?: string;
}

export interface SendOptions extends Omit<Incoming, 'conversation' | 'sender' | 'onAsk'> {
  /** Gets one question at a time. Only `true` approves. Default: the host's `onAsk`. */
  onAsk?: Incoming['onAsk'];
  /** Fills in a tool's form. Without it, `ctx.elicit` throws. */
  onElicit?: ElicitHandler;
}

export interface AgentSession {
  readonly id: string;
  /** Runs a turn, after those sent before it. It never rejects: the reply's `outcome` says how the turn ended. */
  send(options: SendOptions): Promise<Reply>;
  /** Aborts the running turn and those that wait. Says whether there was any. */
  abort(): boolean;
  /** What the model would be sent now. */
  messages(): Message[];
  /** Aborts its turns, runs `onSessionEnd`, and lets another process resume it. */
  close(): Promise<void>;
}

export interface SessionInfo {
  id: string;
  /** In ISO 8601, as is `updatedAt`. */
  startedAt: string;
  updatedAt: string;
  /** The start of its first message. */
  title: string;
  project: string | undefined;
  /** Both are set for a session that came by a channel. */
  channel?: string;
  conversation?: string;
}

export interface ServeOptions {
  /** Default: every channel that is not `optIn`. */
  channels?: readonly string[];
  /** Closes the gateway. */
  signal?: AbortSignal;
  /** How long a conversation's session stays open with nothing to do. Default: 15 minutes. */
  idleMs?: number;
}

/** A running gateway. Its two lists follow the plugins and their settings. */
export interface Serving {
  readonly channels: { name: string; address?: string }[];
  readonly refused: { name: string; problem: Problem }[];
  /** Stops the channels, aborts their turns and closes their sessions. */
  close(): Promise<void>;
}

export interface Agent {
  /** Rejects with a `TenonError` if the session to resume is unknown, damaged or open elsewhere. */
  open(options?: OpenOptions): Promise<AgentSession>;
  /** The stored sessions of every project, the latest first. */
  sessions(): Promise<SessionInfo[]>;
  /** What a turn would use now. Rejects with a `TenonError`, whose hint says how to get what is missing. */
  check(): Promise<{ provider: string; model: string | undefined; mode: string }>;
  /** Starts the channels. One that cannot start is in `refused`, and does not hold up the others. */
  serve(options?: ServeOptions): Promise<Serving>;
}
