import type { AskHandler, CallOptions } from '@tenon/core';
import { unlessAborted } from '@tenon/core/internal';
import pLimit from 'p-limit';
import type { SendOptions } from '../api.js';
import type { TurnSetting } from './turn-scope.js';

/** The handlers that put a turn's questions to the person: one at a time, though calls may run together. */
export function questionsFor(
  setting: TurnSetting,
  input: SendOptions,
  turnSignal: AbortSignal,
): Pick<CallOptions, 'onAsk' | 'onElicit'> {
  const oneAtATime = pLimit(1);
  const queued = <Question extends { signal: AbortSignal }, Answer>(ask: (question: Question) => Answer) => {
    const put = async (question: Question): Promise<Awaited<Answer>> => {
      turnSignal.throwIfAborted();
      question.signal.throwIfAborted();
      return await ask(question);
    };
    return (question: Question) => oneAtATime(() => unlessAborted(put(question), question.signal));
  };
  const onAsk = askerFor(setting, input);
  return { onAsk: onAsk && queued(onAsk), onElicit: input.onElicit && queued(input.onElicit) };
}

function askerFor({ host, channel }: TurnSetting, { onAsk }: SendOptions): AskHandler | undefined {
  if (onAsk)
    return ({ call, maskedInput, reason, signal }) => onAsk({ tool: call.name, input: maskedInput, reason, signal });
  if (channel === undefined || !host.onAsk) return host.onAsk;
  // Whoever the host would ask is not the one who sent this.
  return () => {
    throw new Error(`the channel ${channel} has no way to ask`);
  };
}
