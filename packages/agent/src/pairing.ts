import type { Message, ToolRequest } from '@tenon/sdk';

/** Matches results with requests. `open` are the last answer's requests that have none yet; `fault` is any other gap. */
export function pairUp(messages: readonly Message[]): { open: ToolRequest[]; fault?: string } {
  let open: ToolRequest[] = [];
  for (const message of messages) {
    if (message.role === 'tool') {
      const at = open.findIndex(({ id }) => id === message.callId);
      if (at < 0) return { open, fault: `the result ${message.callId} follows no request` };
      open.splice(at, 1);
    } else if (open[0]) return { open, fault: unanswered(open[0]) };
    else if (message.role === 'assistant') open = [...message.toolCalls];
  }
  return { open };
}

export const unanswered = ({ id }: ToolRequest): string => `the request ${id} has no result`;
