// What Codex's protocol has in common with Claude Code's, which it follows.
import { PROBE_INPUT, PROBE_SESSION } from '../descriptor.js';
import type { Fields } from '../protocol.js';

export const probe = (cwd: string): Fields => ({
  hook_event_name: 'PreToolUse',
  session_id: PROBE_SESSION,
  tool_name: 'Bash',
  cwd,
  tool_input: PROBE_INPUT,
});

export const preToolUse = (fields: Fields): Fields => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields },
});

export const deny = (reason: string) => preToolUse({ permissionDecision: 'deny', permissionDecisionReason: reason });

export const block = (reason: string): Fields => ({ decision: 'block', reason });

export const notify = (systemMessage: string): Fields => ({ systemMessage });

export const SILENCE = { before: undefined, message: undefined, other: undefined };

/** `mcp__a__b__c` could be the tool `c` of a server called `a__b`, so such a name proves nothing. */
export function toolOf(server: string, name: string): string | undefined {
  const prefix = `mcp__${server}__`;
  const tool = name.slice(prefix.length);
  return name.startsWith(prefix) && !/^_|__/.test(tool) ? tool : undefined;
}
