import type { ActiveBlocks, BlockKind, Logger, Message, SelectableKind } from '@tenon/sdk';
import { type ActivateOptions, activate } from '../agent-blocks/handles.js';
import { type SelectOptions, select } from '../agent-blocks/select.js';
import type { Limits } from '../config/config.js';
import type { AskHandler } from '../pipeline/call-options.js';
import { maskMessage } from '../settings/mask-message.js';
import type { Runtime } from './runtime.js';

/** What an agent needs of its host, besides calls and guards. */
export interface AgentSupport {
  /** Readies one of the agent's blocks. Rejects with a `TenonError`, whose hint says how to make it usable. */
  activate<Kind extends BlockKind>(kind: Kind, options?: ActivateOptions): Promise<ActiveBlocks[Kind]>;
  /** Selects a block, if it can be activated. `undefined` goes back to the default. */
  use(kind: SelectableKind, name: string | undefined, options?: SelectOptions): Promise<void>;
  /** A copy of a JSON value, with secrets masked. */
  mask<T>(value: T): T;
  /** The same for one of an agent's messages, which stays valid whatever the secrets are. */
  maskMessage<Given extends Message>(message: Given): Given;
  readonly home: string | undefined;
  /** Who is asked about a call that brings no `onAsk` of its own. */
  readonly onAsk: AskHandler | undefined;
  /** The host's log, which masks secrets. */
  readonly logger: Logger;
  /** The limits in the config, as they are now. */
  limits(): Limits;
}

export function agentSupportOf(runtime: Runtime): AgentSupport {
  const { registry } = runtime;
  return {
    activate: (kind, options = {}) => activate(runtime, kind, options),
    use: (kind, name, options = {}) => select(runtime, kind, name, options),
    mask: (value) => runtime.secrets.maskJson(value),
    maskMessage: (message) => maskMessage(message, runtime.secrets),
    home: runtime.home,
    onAsk: runtime.options.onAsk,
    logger: runtime.logger,
    limits() {
      const { hookTimeoutMs, initTimeoutMs, maxResultChars, maxSteps, maxContextTokens } =
        registry.circumstances.config;
      return { hookTimeoutMs, initTimeoutMs, maxResultChars, maxSteps, maxContextTokens };
    },
  };
}
