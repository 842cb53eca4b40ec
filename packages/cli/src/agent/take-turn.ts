import type { AgentSession } from '@tenon/agent';
import type { ElicitRequest } from '@tenon/core';
import type { Approval, Recording, Reply, TurnOutcome } from '@tenon/sdk';
import { logger } from '../print/logger.js';
import { errorStyle, inert, oneLine } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { atTerminal } from '../prompts.js';
import { fillForm, isYes, type Question } from '../terminal/form.js';
import { Keyboard } from '../terminal/keyboard.js';
import { readEntry } from '../terminal/read-entry.js';
import { hanging, say } from '../terminal/say.js';
import { TurnView } from './turn-view.js';

export const EXIT_FOR: Record<TurnOutcome, number> = {
  done: EXIT.done,
  denied: EXIT.denied,
  aborted: EXIT.interrupted,
  'step-limit': EXIT.failed,
  failed: EXIT.failed,
};

interface TurnOptions {
  message?: string;
  audio?: Recording;
  signal: AbortSignal;
  /** Whether the agent's words go to stdout as they come. If not, printing the answer is left to the caller. */
  streams: boolean;
  keyboard?: Keyboard;
}

/** Runs a turn in front of the person: shows it, puts its questions to them, and says why if it ends early. */
export async function takeTurn(session: AgentSession, { streams, keyboard, ...input }: TurnOptions): Promise<Reply> {
  const view = new TurnView(streams);
  const withPerson = <T>(signal: AbortSignal, unanswered: T, talk: (ask: Question) => Promise<T>) =>
    view.interrupt(async () => {
      // `run` holds the keyboard only while it asks, since it may be in the background, or share the terminal.
      const keys = keyboard ?? Object.assign(new Keyboard(), { onCtrlC: () => session.abort() });
      const ask: Question = async (prompt) => {
        const { text, end } = await keys.lend(() => readEntry({ prompt, signal }));
        if (end === 'ctrl-c') session.abort();
        return end === 'enter' ? text : undefined;
      };
      try {
        await keys.catchUp();
        return signal.aborted ? unanswered : await talk(ask);
      } finally {
        if (keys !== keyboard) keys.close();
      }
    });
  const questions = {
    onAsk: (approval: Approval) => withPerson(approval.signal, false, (ask) => approve(approval, ask)),
    onElicit: (form: ElicitRequest) => withPerson(form.signal, { action: 'cancel' }, (ask) => fillForm(form, ask)),
  };

  const reply = await session.send({ ...input, onEvent: view.show, ...(atTerminal() && questions) });
  await view.end(reply.outcome === 'done');
  if (reply.outcome === 'aborted') say(errorStyle.dim('Cancelled.'));
  else if (reply.outcome !== 'done') logger.error(reply.reason ?? reply.outcome);
  return reply;
}

/** The input is shown whole: it is what the person agrees to. */
async function approve({ tool, input, reason }: Approval, ask: Question): Promise<boolean> {
  const call = `${errorStyle.bold(oneLine(tool))} ${inert(JSON.stringify(input, null, 2))}`;
  say(errorStyle.yellow(hanging('? ', inert(reason))), `  ${call.replaceAll('\n', '\n  ')}`);
  return isYes(await ask('  Run it? [y/N] '));
}
