import { resolve } from 'node:path';
import { isRecord } from '@tenon/core/internal';
import * as v from 'valibot';
import { HOOK_CLIENTS } from '../client-table.js';
import type { EventKind } from '../descriptor.js';
import type { Call, Fields, HookClient } from '../protocol.js';

/** One event of a client's. `other` is one that Tenon has no hooks for. */
export interface HookEvent {
  /** The client that sent it, which is not always the one whose hook file ran. */
  client: HookClient;
  kind: EventKind | 'other';
  payload: Fields;
}

const text = v.nullish(v.string());
const fields = v.custom<Fields>(isRecord, 'Expected an object');
const common = v.object({ cwd: text, session_id: text, conversation_id: text });
const toolUse = v.object({
  tool_name: v.pipe(v.string(), v.nonEmpty()),
  // Cursor sends the arguments of an MCP tool as JSON text.
  tool_input: v.union([fields, v.pipe(v.string(), v.parseJson(), fields)], 'Expected an object'),
});

function read<Shape extends v.GenericSchema>(shape: Shape, payload: unknown): v.InferOutput<Shape> {
  const { success, output, issues } = v.safeParse(shape, payload, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new Error(field ? `The event's "${field}" is missing or of the wrong type` : 'The event is not a JSON object');
}

export function parseEvent(registered: HookClient, json: string): HookEvent {
  let payload: unknown;
  try {
    payload = JSON.parse(json);
  } catch {
    // The parser's message quotes the event, and no credential is known yet to mask it.
    throw new Error('The event is not JSON');
  }
  return eventOf(registered, payload);
}

/** Throws unless it is clear what kind of event this is, and so how to answer it. */
export function eventOf(registered: HookClient, given: unknown): HookEvent {
  const payload = read(fields, given);
  const name = read(v.object({ hook_event_name: v.string() }), payload).hook_event_name;
  const client =
    HOOK_CLIENTS.find(({ borrows }) => borrows?.from === registered.name && borrows.sent(payload)) ?? registered;
  const known = [...Object.entries(client.events), ...Object.entries(registered.events)];
  const kind = known.find(([, event]) => event === name)?.[0] as EventKind | undefined;
  // To refuse an event such as `Stop` would keep the agent running. But one about a tool must not pass unjudged.
  if (!kind && ['tool_name', 'command', 'file_path'].some((key) => key in payload)) {
    const shown = /^[a-z]{1,40}$/i.test(name) ? `"${name}"` : 'Its "hook_event_name"';
    throw new Error(`${shown} is not an event of ${client.title}'s that Tenon answers`);
  }
  return { client, kind: kind ?? 'other', payload };
}

/** The folder where the client started. Unlike the event's `cwd`, it does not follow the agent. */
export function startFolderOf({ client, payload }: HookEvent): string {
  const folder = client.startFolder?.(payload, process.env);
  return typeof folder === 'string' && folder ? folder : process.cwd();
}

export function settingOf(event: HookEvent) {
  const { cwd, session_id, conversation_id } = read(common, event.payload);
  const sessionId = conversation_id ?? session_id ?? undefined;
  return { via: 'hook', client: event.client.name, cwd: resolve(cwd || startFolderOf(event)), sessionId } as const;
}

export function sentCallOf({ payload }: HookEvent, cwd: string): Call {
  const { tool_name: name, tool_input: input } = read(toolUse, payload);
  return { name, input, cwd };
}

export const promptOf = ({ payload }: HookEvent): string => read(v.object({ prompt: v.string() }), payload).prompt;
