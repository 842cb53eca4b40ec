import { randomBytes } from 'node:crypto';
import type { Host } from '@tenon/core';
import { fail, homeLayout } from '@tenon/core/internal';
import type { Agent, AgentOptions } from './api.js';
import { serve } from './gateway/serve.js';
import { type AgentParts, Session } from './session.js';
import { FileStore } from './transcripts/file-store.js';
import { MemoryStore } from './transcripts/memory-store.js';
import { activateDrivers } from './turn/run-turn.js';

/**
 * Makes an agent of a host's plugins.
 *
 * @example
 * const session = await createAgent(host).open();
 * const { outcome, text } = await session.send({ message: 'Which notes mention Tenon?' });
 * await session.close();
 */
export function createAgent(host: Host, options: AgentOptions = {}): Agent {
  const { maxSteps = 1, client } = options;
  if (!Number.isInteger(maxSteps) || maxSteps < 1) {
    fail('config_invalid', `The step limit cannot be ${maxSteps}`, 'Give a whole number, 1 or more.');
  }
  const store = host.home ? new FileStore(homeLayout.sessions(host.home), host.logger) : new MemoryStore();
  const parts: AgentParts = { host, options, store };

  return {
    async open({ resume, caller } = {}) {
      const mustExist = resume === true || typeof resume === 'string';
      const id = resume === true ? latestId(parts) : mustExist ? resume : newId();
      const session = await Session.open(parts, { id, mustExist, client, caller });
      return {
        id,
        send: (input) => session.send(input, caller),
        abort: () => session.abort(),
        messages: () => session.messages(),
        close: () => session.close(),
      };
    },
    sessions: async () => [...store.list()],
    async check() {
      const { provider, mode } = await activateDrivers(parts, {});
      return { provider: provider.name, model: options.model ?? provider.model, mode: mode.name };
    },
    serve: (serveOptions = {}) => serve(parts, serveOptions),
  };
}

const newId = () => `${Date.now().toString(36)}-${randomBytes(4).toString('hex')}`;

function latestId({ host, store }: AgentParts): string {
  const here = host.project?.path;
  for (const { id, project, channel } of store.list()) if (project === here && channel === undefined) return id;
  const where = here ? `in ${here}` : 'outside a project';
  return fail('unknown_session', `There is no session to resume ${where}`, 'Start a new one.');
}
