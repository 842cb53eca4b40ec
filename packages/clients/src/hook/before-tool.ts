import { isDeepStrictEqual } from 'node:util';
import type { Host, Judgement } from '@tenon/core';
import { sentence } from '@tenon/core/internal';
import type { CallReport } from '@tenon/sdk';
import type { Call, Fields } from '../protocol.js';
import type { Answer, AnswerOptions } from './answer.js';
import { type HookEvent, sentCallOf, settingOf } from './event.js';
import { isOwnTool } from './own-tools.js';
import { TENON } from './refusal.js';
import { callsIn, inClientTerms } from './vocabulary.js';

/** Has the guards judge a call that the client is about to make. Of a call's parts, the strictest verdict wins. */
export async function beforeTool(host: Host, event: HookEvent, options: AnswerOptions): Promise<Answer> {
  const { client } = event;
  const setting = settingOf(event);
  const sent = sentCallOf(event, setting.cwd);
  if (isOwnTool(host, event, sent.name)) return { reply: client.pass.before };

  const judgements: Judgement[] = [];
  // The parts run together or not at all, so each is reported with the verdict on the whole.
  const allWith = (whole: Partial<CallReport>) => judgements.map((part) => ({ ...part, ...whole }));
  const deny = (judgement: Judgement, reason: string, decidedBy = judgement.decidedBy ?? TENON): Answer => ({
    reply: client.deny(reason),
    reports: allWith({ outcome: 'denied', verdict: 'deny', decidedBy }),
  });

  const calls: Call[] = [];
  let rewritten: Fields | undefined;
  let reply = client.pass.before;
  for (const { name, input, cwd } of callsIn(client, sent)) {
    const callOptions = { ...setting, cwd, nativeName: sent.name, signal: options.signal };
    const judgement = await host.judge({ name, input, foreign: true }, callOptions);
    judgements.push(judgement);
    if (judgement.outcome !== 'ok') return deny(judgement, judgement.reason ?? `Denied by ${TENON}.`);
    const judged = { name, input: judgement.call.input, cwd };
    if (!isDeepStrictEqual(judged.input, input)) {
      rewritten = inClientTerms(client, sent, judged);
      reply = rewritten && client.rewrite(rewritten, sent);
      if (!reply) return deny(judgement, cannotRewrite(judgement, client.title), TENON);
    }
    calls.push(judged);
  }

  const asking = judgements.find(({ verdict }) => verdict === 'ask');
  if (!asking) return { reply, reports: judgements };
  const { decidedBy } = asking;
  const asks = judgements.flatMap((judgement) => judgement.asks);
  const reasons = [...new Set(asks.map(({ plugin, reason }) => `${plugin}: ${sentence(reason)}`))];
  if (client.ask)
    return { reply: client.ask(reasons.join('\n'), rewritten), reports: allWith({ verdict: 'ask', decidedBy }) };

  const needed = `Denied by ${reasons.join('\n')} This needs the person's approval, which ${client.title} cannot ask for.`;
  const { home } = options;
  if (home === undefined) return deny(asking, needed);
  const { claimApproval } = await import('../approvals.js');
  const question = { client: client.name, tool: sent.name, project: host.project?.path, calls, reasons };
  const id = await claimApproval(home, question, { mask: host.mask, turn: options.turn });
  if (id === undefined) return { reply, reports: allWith({ verdict: 'allow', decidedBy }) };
  return deny(
    asking,
    `${needed} Ask them to run \`tenon approve ${id}\` in their own terminal, then repeat exactly the same call.`,
  );
}

function cannotRewrite({ hooks }: Judgement, title: string): string {
  const plugins = hooks.filter(({ verdict }) => verdict === 'rewrite').map(({ plugin }) => plugin);
  return `Denied by ${TENON}: ${plugins.join(' and ')} rewrote this call in a way that ${title} cannot be made to run.`;
}
