import { isDeepStrictEqual } from 'node:util';
import type { Host } from '@tenon/core';
import type { Answer, AnswerOptions } from './answer.js';
import { type HookEvent, sentCallOf, settingOf } from './event.js';
import { isOwnTool } from './own-tools.js';
import { callsIn } from './vocabulary.js';

/** Where clients put a tool's output. */
const OUTPUT_KEYS = ['tool_response', 'tool_output'];

/** Has the result hooks look at what a tool gave, and masks it. */
export async function afterTool(host: Host, event: HookEvent, { signal, secrets }: AnswerOptions): Promise<Answer> {
  const { client, kind, payload } = event;
  const setting = settingOf(event);
  const sent = sentCallOf(event, setting.cwd);
  if (isOwnTool(host, event, sent.name)) return { reply: client.pass.other };

  let result = { ...client.readResult(payload), ...(kind === 'failure' && { isError: true }) };
  let isChanged = false;
  for (const { name, input, cwd } of callsIn(client, sent)) {
    const judged = await host.judgeResult({ name, input }, result, { ...setting, cwd, nativeName: sent.name, signal });
    result = judged.result;
    isChanged ||= judged.changed;
    if (judged.outcome !== 'ok') break;
  }
  // Hooks see only the output's text. A secret may also be a key, a number, or in a field that gives the shape.
  const masked = { ...payload };
  for (const key of secrets?.isEmpty ? [] : OUTPUT_KEYS) {
    masked[key] = host.mask(payload[key]);
    isChanged ||= !isDeepStrictEqual(masked[key], payload[key]);
  }
  const replacement = isChanged && kind === 'after' ? client.replaceResult(result, masked) : undefined;
  return { reply: replacement ?? client.pass.other };
}
