import { join } from 'node:path';
import { isRecord, textResult } from '@tenon/core/internal';
import { userHome } from '../env.js';
import { inShapeOf, textOf, toResult } from '../hook/results.js';
import type { HookClient } from '../protocol.js';
import { block, deny, notify, preToolUse, probe, SILENCE, toolOf } from './shared.js';

const pathKeys = ['file_path'];
const TEXT_FILE = { type: 'text', file: { filePath: '', content: '', numLines: 1, startLine: 1, totalLines: 1 } };

export const claudeCode: HookClient = {
  name: 'claude-code',
  title: 'Claude Code',
  hookFile: '.claude/settings.json',
  globalHookFile: (env) => join(env.CLAUDE_CONFIG_DIR || join(userHome(env), '.claude'), 'settings.json'),
  events: {
    before: 'PreToolUse',
    after: 'PostToolUse',
    failure: 'PostToolUseFailure',
    message: 'UserPromptSubmit',
    sessionStart: 'SessionStart',
    sessionEnd: 'SessionEnd',
  },
  unenforcedResults: 'the errors of tools that failed',
  probe,

  startFolder: (_payload, env) => env.CLAUDE_PROJECT_DIR,
  aliases: {
    Read: { name: 'Read', pathKeys },
    Write: { name: 'Write', pathKeys },
    Edit: { name: 'Edit', pathKeys },
    MultiEdit: { name: 'Edit', pathKeys },
    NotebookEdit: { name: 'Edit', pathKeys: ['notebook_path'] },
  },
  toolOf,

  // `allow` would skip the person's own permission prompt, so it is never sent, not even with a rewrite.
  pass: SILENCE,
  deny,
  ask: (reason, updatedInput) =>
    preToolUse({ permissionDecision: 'ask', permissionDecisionReason: reason, updatedInput }),
  rewrite: (updatedInput) => preToolUse({ updatedInput }),
  blockMessage: block,
  notify,
  readResult: ({ tool_response, error }) => toResult(tool_response ?? error),
  replaceResult(result, { tool_response: output }) {
    // Text in place of an image's bytes would be sent to the model as a broken image.
    const isBinary = isRecord(output) && isRecord(output.file) && 'base64' in output.file;
    const updatedToolOutput = isBinary ? inShapeOf(TEXT_FILE, textResult(textOf(result))) : inShapeOf(output, result);
    return { hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput } };
  },
};
