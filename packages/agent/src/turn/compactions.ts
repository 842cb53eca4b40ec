import { explain, fail, problemOf, unlessAborted } from '@tenon/core/internal';
import type { Compaction, Message } from '@tenon/sdk';
import { pairUp, unanswered } from '../pairing.js';
import { countTokens } from '../tokens.js';
import type { TurnScope } from './turn-scope.js';

const TRIES_PER_STEP = 3;

/** Makes the history fit, for one step. */
export class Compactions {
  #tries = 0;

  constructor(
    private readonly scope: TurnScope,
    private readonly stream: Compaction['stream'],
  ) {}

  async fitLimit(): Promise<void> {
    const { host, history } = this.scope.setting;
    const limit = host.limits().maxContextTokens;
    while (history.tokens > limit) {
      await this.#compact(
        limit,
        `The conversation is over maxContextTokens (${limit})`,
        'Start a new session, or raise that limit.',
      );
    }
  }

  afterOverflow(): Promise<void> {
    const cause = 'The request is too long for the model';
    return this.#compact(
      this.scope.setting.history.tokens,
      cause,
      'Start a new session, offer fewer tools, or use a larger model.',
    );
  }

  // To half, so that the next compaction is a long way off.
  async #compact(tooMany: number, cause: string, remedy: string): Promise<void> {
    const { scope, stream } = this;
    const { host, history } = scope.setting;
    const giveUp = (why: string, hint = remedy) => fail('compaction_failed', `${cause}, and ${why}`, hint);
    if (++this.#tries > TRIES_PER_STEP) giveUp(`was still so after ${TRIES_PER_STEP} compactions`);
    const compactor = await unlessAborted(host.activate('compactor', scope.callOptions), scope.signal).catch((error) =>
      giveUp('cannot be compacted', explain(problemOf(error))),
    );

    const tokensBefore = history.tokens;
    const targetTokens = Math.floor(tooMany / 2);
    const messages = await compactor.compact({ messages: history.copy(), targetTokens, countTokens, stream });
    const fault = faultIn(messages);
    if (fault)
      giveUp(`in what the compactor ${compactor.name} gave, ${fault}`, 'Mend it, or run: tenon use compactor NAME');
    if (countTokens(messages) >= tokensBefore) giveUp(`the compactor ${compactor.name} could not make it shorter`);
    scope.signal.throwIfAborted();
    history.replace(messages);
    scope.show({ type: 'compacted', tokensBefore, tokensAfter: history.tokens });
  }
}

function faultIn(messages: Message[]): string | undefined {
  if (messages.length === 0) return 'there is no message';
  const { open, fault } = pairUp(messages);
  return fault ?? (open[0] && unanswered(open[0]));
}
