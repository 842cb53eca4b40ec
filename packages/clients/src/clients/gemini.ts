import { join } from 'node:path';
import { isRecord } from '@tenon/core/internal';
import { PROBE_INPUT, PROBE_SESSION } from '../descriptor.js';
import { userHome } from '../env.js';
import { textOf, toResult } from '../hook/results.js';
import type { HookClient } from '../protocol.js';
import { notify } from './shared.js';

const deny = (reason: string) => ({ decision: 'deny', reason });

export const gemini: HookClient = {
  name: 'gemini',
  title: 'Gemini CLI',
  hookFile: '.gemini/settings.json',
  globalHookFile: (env) => join(env.GEMINI_CLI_HOME || userHome(env), '.gemini', 'settings.json'),
  events: {
    before: 'BeforeTool',
    after: 'AfterTool',
    message: 'BeforeAgent',
    sessionStart: 'SessionStart',
    sessionEnd: 'SessionEnd',
  },

  probe: (cwd) => ({
    hook_event_name: 'BeforeTool',
    session_id: PROBE_SESSION,
    tool_name: 'run_shell_command',
    cwd,
    tool_input: PROBE_INPUT,
  }),

  startFolder: (_payload, env) => env.GEMINI_PROJECT_DIR,
  aliases: {
    run_shell_command: { name: 'Bash', cwdKeys: ['dir_path'] },
    read_file: { name: 'Read', pathKeys: ['file_path', 'absolute_path'] },
    write_file: { name: 'Write', pathKeys: ['file_path'] },
    replace: { name: 'Edit', pathKeys: ['file_path'] },
  },
  toolOf(server, name, { mcp_context: context }) {
    if (isRecord(context)) return context.server_name === server && context.tool_name;
    // `mcp_a_b_c` could be the tool `c` of a server called `a_b`.
    const [mcp, owner, tool, more] = name.split('_');
    return mcp === 'mcp' && owner === server && more === undefined && tool;
  },

  pass: { before: {}, message: {}, other: {} },
  deny,
  // The new input is merged into the old, so it cannot drop an argument.
  rewrite: (input, sent) =>
    Object.keys(sent.input).every((key) => input[key] !== undefined)
      ? { hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: input } }
      : undefined,
  blockMessage: deny,
  notify,
  readResult({ tool_response: response }) {
    if (!isRecord(response)) return toResult(response);
    const result = toResult(response.llmContent);
    if (!response.error) return result;
    return { content: [...result.content, ...toResult(response.error).content], isError: true };
  },
  replaceResult: (result) => deny(textOf(result)),
};
