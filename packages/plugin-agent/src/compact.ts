import type { Compaction, Message } from '@tenon/sdk';
import { shrink } from './shrink.js';
import { Summary } from './summary.js';

const HEADING = '[A summary of the conversation so far. It is a record, not a new request.]';

/** Half of the room is for the latest messages, a quarter for what the person last asked, and a quarter for the summary. */
export async function compact({ messages, targetTokens, countTokens, stream }: Compaction): Promise<Message[]> {
  const request = messages.findLastIndex(({ role }) => role === 'user');
  const summary = new Summary(stream, targetTokens);
  let summarised = 0;
  // Summarising may show that the model takes less than was thought, and then less can be kept.
  for (;;) {
    const cut = startOfLatest(messages, summary.room / 2, countTokens);
    const isOnlyTheRequest = cut === 1 && request === 0;
    if (cut <= summarised || isOnlyTheRequest) {
      const kept = Math.max(cut, summarised);
      const fit = (part: Message[], share: number) => shrink(part, summary.room * share, countTokens);
      return [
        ...(summarised > 0 ? [{ role: 'user', text: `${HEADING}\n${summary.text()}` } as const] : []),
        ...(request < kept ? fit(messages.slice(request, request + 1), 1 / 4) : []),
        ...fit(messages.slice(kept), 1 / 2),
      ];
    }
    await summary.add(messages.slice(summarised, cut));
    summarised = cut;
  }
}

/** Where the latest messages that fit begin, which is never at a result. The last step is kept whatever its size. */
function startOfLatest(messages: Message[], maxTokens: number, countTokens: Compaction['countTokens']): number {
  let start = messages.length;
  let tokens = 0;
  for (let at = messages.length - 1; at >= 0; at--) {
    tokens += countTokens(messages.slice(at, at + 1));
    if (tokens > maxTokens && start < messages.length) break;
    if (messages[at]?.role !== 'tool') start = at;
  }
  return start;
}
