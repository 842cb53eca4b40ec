import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { userHome } from '../env.js';
import { callsInPatch } from '../hook/patch.js';
import { textOf, toResult } from '../hook/results.js';
import type { HookClient } from '../protocol.js';
import { block, deny, notify, preToolUse, probe, SILENCE, toolOf } from './shared.js';

export const codex: HookClient = {
  name: 'codex',
  title: 'Codex',
  hookFile: '.codex/hooks.json',
  globalHookFile: (env) => join(env.CODEX_HOME || join(userHome(env), '.codex'), 'hooks.json'),
  events: { before: 'PreToolUse', after: 'PostToolUse', message: 'UserPromptSubmit', sessionStart: 'SessionStart' },
  probe,

  aliases: {},
  split: ({ name, input, cwd }) => (name === 'apply_patch' ? callsInPatch(input.command, cwd) : undefined),
  toolOf,

  pass: SILENCE,
  deny,
  rewrite(updatedInput, sent) {
    // Of a shell call, Codex takes back the command alone.
    const { command } = updatedInput;
    const isWhole = typeof command === 'string' && isDeepStrictEqual(updatedInput, { ...sent.input, command });
    // It takes a rewrite only with `allow`, which it does not count as an approval.
    return sent.name !== 'Bash' || isWhole ? preToolUse({ permissionDecision: 'allow', updatedInput }) : undefined;
  },
  blockMessage: block,
  notify,
  readResult: ({ tool_response }) => toResult(tool_response),
  replaceResult: (result) => block(textOf(result)),
};
