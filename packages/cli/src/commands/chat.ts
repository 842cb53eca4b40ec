import { createInterface } from 'node:readline';
import type { AgentSession } from '@tenon/agent';
import type { Reply } from '@tenon/sdk';
import { historyLines, PROMPT } from '../agent/history.js';
import { EXIT_FOR, takeTurn } from '../agent/take-turn.js';
import { resumeIn, withAgent } from '../agent/with-agent.js';
import type { Invocation } from '../invocation.js';
import { print } from '../print/output.js';
import { errorStyle, oneLine } from '../print/style.js';
import { EXIT, exitNow } from '../process/exit.js';
import { atTerminal } from '../prompts.js';
import { Keyboard } from '../terminal/keyboard.js';
import { readEntry } from '../terminal/read-entry.js';
import { hanging, say } from '../terminal/say.js';

type Send = (message: string, signal: AbortSignal, keyboard?: Keyboard) => Promise<Reply>;

export function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  return withAgent(invocation, { client: 'chat', watch: true }, async ({ agent, interrupt }) => {
    const { provider, model, mode } = await agent.check();
    const session = await agent.open({ resume: resumeIn(flags) });
    const send: Send = async (message, signal, keyboard) => {
      const reply = await takeTurn(session, { message, signal, keyboard, streams: !flags.json });
      if (flags.json) print(JSON.stringify(reply));
      return reply;
    };
    try {
      if (!atTerminal()) return await readFromPipe(send, interrupt);
      say(
        errorStyle.bold(hanging('', oneLine(['Tenon', provider, model, `${mode} mode`].filter(Boolean).join(' · ')))),
        errorStyle.dim(hanging('', 'Ctrl-C cancels a turn. Ctrl-D leaves.')),
        ...historyLines(session.messages()),
      );
      return await readFromPerson(session, send, interrupt);
    } finally {
      const isWorthResuming = session.messages().length > 0;
      await session.close();
      if (isWorthResuming) say(`${errorStyle.dim('To resume:')} tenon chat --resume ${session.id}`);
    }
  });
}

async function readFromPerson(session: AgentSession, send: Send, interrupt: AbortSignal): Promise<number> {
  const keyboard = new Keyboard();
  const history: string[] = [];
  try {
    while (!interrupt.aborted) {
      say('');
      const entry = { prompt: PROMPT, draft: keyboard.takeTyped(), history, signal: interrupt };
      const { text, end } = await keyboard.lend(() => readEntry(entry));
      // Ctrl-C first drops what has been typed.
      if (end === 'ctrl-d' || (end === 'ctrl-c' && text === '')) return EXIT.done;
      if (end !== 'enter' || text.trim() === '') continue;
      keyboard.onCtrlC = () => {
        session.abort();
        keyboard.onCtrlC = () => exitNow(EXIT.interrupted);
      };
      await send(text.trimEnd(), interrupt, keyboard);
    }
    return EXIT.interrupted;
  } finally {
    keyboard.close();
  }
}

/** Each line is a message. The first turn that does not finish ends the chat, since later lines may count on it. */
async function readFromPipe(send: Send, interrupt: AbortSignal): Promise<number> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity, signal: interrupt })) {
    if (line.trim() === '') continue;
    const { outcome } = await send(line.trim(), interrupt);
    if (outcome !== 'done') return EXIT_FOR[outcome];
  }
  return interrupt.aborted ? EXIT.interrupted : EXIT.done;
}
