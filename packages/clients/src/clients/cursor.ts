import { join } from 'node:path';
import { PROBE_INPUT, PROBE_SESSION } from '../descriptor.js';
import { userHome } from '../env.js';
import { inShapeOf, toResult } from '../hook/results.js';
import type { Fields, HookClient } from '../protocol.js';

const MCP = 'MCP:';
const pathKeys = ['file_path', 'path', 'target_file'];

function outputIn({ tool_output, error_message }: Fields): unknown {
  try {
    return JSON.parse(tool_output as string);
  } catch {
    return tool_output ?? error_message;
  }
}

export const cursor: HookClient = {
  name: 'cursor',
  title: 'Cursor',
  hookFile: '.cursor/hooks.json',
  globalHookFile: (env) => join(userHome(env), '.cursor', 'hooks.json'),
  events: {
    before: 'preToolUse',
    after: 'postToolUse',
    failure: 'postToolUseFailure',
    message: 'beforeSubmitPrompt',
    sessionStart: 'sessionStart',
    sessionEnd: 'sessionEnd',
  },
  unenforcedResults: 'the results of its built-in tools, and the errors of tools that failed',
  probe: (cwd) => ({
    hook_event_name: 'preToolUse',
    conversation_id: PROBE_SESSION,
    cursor_version: '0',
    workspace_roots: [cwd],
    tool_name: 'Shell',
    cwd,
    tool_input: PROBE_INPUT,
  }),

  borrows: { from: 'claude-code', sent: (payload) => 'cursor_version' in payload },
  startFolder: ({ workspace_roots: roots }) => Array.isArray(roots) && roots[0],
  aliases: {
    Shell: { name: 'Bash', cwdKeys: ['working_directory', 'cwd'] },
    Read: { name: 'Read', pathKeys },
    Write: { name: 'Write', pathKeys },
    Edit: { name: 'Edit', pathKeys },
    StrReplace: { name: 'Edit', pathKeys },
    Delete: { name: 'Delete', pathKeys },
  },
  // The tool's name does not say whose it is.
  toolOf: (server, name, payload) =>
    payload.mcp_server_name === server && name.startsWith(MCP) && name.slice(MCP.length),

  // With `failClosed`, silence blocks, so `allow` is the only way to raise no objection.
  pass: { before: { permission: 'allow' }, message: { continue: true }, other: {} },
  deny: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
  rewrite: (input) => ({ permission: 'allow', updated_input: input }),
  blockMessage: (reason) => ({ continue: false, user_message: reason }),
  readResult: (payload) => toResult(outputIn(payload)),
  replaceResult: (result, payload) =>
    typeof payload.tool_name === 'string' && payload.tool_name.startsWith(MCP)
      ? { updated_mcp_tool_output: inShapeOf(outputIn(payload), result) }
      : undefined,
};
