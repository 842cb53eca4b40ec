import { version } from '../package.json';

export const SERVER_INFO = { name: 'tenon', version };

// All are declared even with nothing to list yet, since a client cannot be told of one later.
export const CAPABILITIES = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { listChanged: true, subscribe: true },
  completions: {},
};

export const FIRST_STATELESS_VERSION = '2026-07-28';

/** What a request needs to know of the program that sent it. */
export interface Client {
  name: string | undefined;
  canShowForms: boolean;
}

export function clientFrom(
  info: { name: string } | undefined,
  capabilities: { elicitation?: { form?: unknown; url?: unknown } } | undefined,
): Client {
  const modes = capabilities?.elicitation;
  // Naming no mode means forms.
  return {
    name: info?.name,
    canShowForms: modes !== undefined && (modes.form !== undefined || modes.url === undefined),
  };
}
