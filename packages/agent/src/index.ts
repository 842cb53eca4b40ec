export type {
  Agent,
  AgentOptions,
  AgentSession,
  OpenOptions,
  SendOptions,
  ServeOptions,
  Serving,
  SessionInfo,
} from './api.js';
export { createAgent } from './create-agent.js';
