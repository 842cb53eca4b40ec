import type { ToolResult } from './content.js';

/** A model's wish to call a tool. */
export interface ToolRequest {
  id: string;
  name: string;
  input: unknown;
}

export interface UserMessage {
  role: 'user';
  text: string;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  toolCalls: ToolRequest[];
  /** JSON that the provider wants back with this message, such as a signature. */
  providerData?: unknown;
}

export interface ToolMessage {
  role: 'tool';
  /** The `id` of the request that this answers. */
  callId: string;
  name: string;
  result: ToolResult;
}

/** One entry of a conversation. An assistant's requests are each followed by one result, before any other message. */
export type Message = UserMessage | AssistantMessage | ToolMessage;
