import { promptFrom, recordingIn } from '../agent/run-input.js';
import { EXIT_FOR, takeTurn } from '../agent/take-turn.js';
import { resumeIn, withAgent } from '../agent/with-agent.js';
import { type Invocation, UsageError } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { inert } from '../print/style.js';
import { stdout } from '../process/stdout.js';

export async function run(invocation: Invocation, prompt?: string): Promise<number> {
  const { flags } = invocation;
  const resume = resumeIn(flags);
  if (prompt === undefined && typeof resume === 'string' && /\s/.test(resume)) {
    throw new UsageError('What follows --resume is taken for an id. Put the prompt first: tenon run PROMPT --resume');
  }
  const audio = typeof flags.audio === 'string' ? await recordingIn(flags.audio) : undefined;
  const message = await promptFrom(prompt, audio !== undefined);

  return withAgent(invocation, { client: 'run' }, async ({ agent, interrupt }) => {
    await agent.check();
    const session = await agent.open({ resume });
    const reply = await takeTurn(session, { message, audio, signal: interrupt, streams: false });
    if (flags.json) printJson(reply);
    // A pipe gets the text as it is; a terminal must not obey it.
    else if (reply.outcome === 'done' && reply.text) print((stdout.isTTY ? inert(reply.text) : reply.text).trimEnd());
    await session.close();
    return EXIT_FOR[reply.outcome];
  });
}
