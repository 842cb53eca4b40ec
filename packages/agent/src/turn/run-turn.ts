// One turn, top to bottom:
//
//   transcribe → onGatewayMessage* → onMessage* → store → the mode: (compact? → model → onResponse* → tools)*
import type { ActivateOptions } from '@tenon/core';
import { fail, unlessAborted } from '@tenon/core/internal';
import type { ActiveBlocks, Reply } from '@tenon/sdk';
import type { SendOptions } from '../api.js';
import type { AgentParts } from '../session.js';
import { countTokens } from '../tokens.js';
import { ABORTED, failure } from './replies.js';
import { Steps } from './steps.js';
import { TurnScope, type TurnSetting } from './turn-scope.js';

/** Never rejects. When it settles, each of the turn's requests has its result, and nothing more is stored or shown. */
export async function runTurn(setting: TurnSetting, input: SendOptions & { signal: AbortSignal }): Promise<Reply> {
  const { host, history, sessionId, caller } = setting;
  const scope = new TurnScope(setting, input);
  const { signal, callOptions } = scope;
  input.signal.addEventListener('abort', () => scope.end(ABORTED), { signal });
  let steps: Steps | undefined;
  try {
    const text = await admit(scope, await textOf(scope, input));
    const { provider, mode } = await unlessAborted(activateDrivers(setting, callOptions), signal);
    history.answerInterrupted();
    const stored = scope.record({ role: 'user', text }, caller);
    steps = new Steps(scope, provider);
    await mode.run(steps.asTurn(stored.text));
    scope.end();
  } catch (error) {
    // The step limit reaches here as the mode's error.
    scope.end(scope.ending ?? failure(error, host));
  }
  await steps?.settle();
  // A failure has become the turn's ending.
  await scope.sync().catch(() => {});
  return { sessionId, outcome: 'done', ...scope.ending, text: scope.text, usage: { ...scope.usage } };
}

export async function activateDrivers(
  { host, options }: AgentParts,
  within: ActivateOptions,
): Promise<Pick<ActiveBlocks, 'provider' | 'mode'>> {
  return {
    provider: await host.activate('provider', { ...within, name: options.provider }),
    mode: await host.activate('mode', { ...within, name: options.mode }),
  };
}

async function textOf(scope: TurnScope, { message = '', audio }: SendOptions): Promise<string> {
  if (typeof message !== 'string') fail('message_invalid', 'The message is not text', 'Send a string.');
  if (!audio) return message.trim() ? message : fail('message_invalid', 'The message is empty', 'Send text or audio.');
  if (!(audio.data instanceof Uint8Array) || audio.data.length === 0 || typeof audio.mimeType !== 'string') {
    fail('message_invalid', 'The audio is empty, or has no type', 'Send its bytes as data, with its mimeType.');
  }
  const transcriber = await unlessAborted(scope.setting.host.activate('transcriber', scope.callOptions), scope.signal);
  const heard = (await transcriber.transcribe(audio)).trim();
  if (!heard) fail('message_invalid', `The transcriber ${transcriber.name} heard no words`, 'Check the recording.');
  scope.show({ type: 'transcribed', text: heard });
  return message.trim() ? `${message}\n\n${heard}` : heard;
}

/** The message as the hooks leave it. */
async function admit(scope: TurnScope, given: string): Promise<string> {
  const { host, channel, caller: sender = '' } = scope.setting;
  let text = given;
  const { maxContextTokens } = host.limits();
  const tokens = countTokens([{ role: 'user', text }]);
  if (tokens > maxContextTokens) {
    const size = `The message has about ${tokens} tokens, and maxContextTokens is ${maxContextTokens}`;
    fail('message_invalid', size, 'Send less, or raise that limit.');
  }
  if (channel !== undefined) {
    const screened = await host.judgeGatewayMessage(text, { channel, sender }, scope.callOptions);
    if (screened.reason !== undefined) throw scope.end({ outcome: 'denied', reason: screened.reason });
    text = screened.message;
  }
  const judged = await host.judgeMessage(text, scope.callOptions);
  if (judged.reason !== undefined)
    throw scope.end({ outcome: judged.failed ? 'failed' : 'denied', reason: judged.reason });
  if (!judged.message.trim()) throw scope.end({ outcome: 'denied', reason: 'The hooks left nothing of the message.' });
  return judged.message;
}
