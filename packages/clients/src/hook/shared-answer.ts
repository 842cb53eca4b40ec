// When several registrations fire for one event, whichever comes first runs the hooks, and the rest reuse its answer.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '@tenon/core';
import { homeLayout, readStored, withLock } from '@tenon/core/internal';
import * as v from 'valibot';
import { digestOf } from '../digest.js';
import type { Answer, Turn } from './answer.js';
import type { HookEvent } from './event.js';
import type { Registration } from './registrations.js';

const KEPT_MS = 30_000;

const FORMAT = {
  version: 1,
  shape: v.object({
    takenBy: v.optional(v.array(v.string()), []),
    reply: v.optional(v.record(v.string(), v.unknown())),
    failure: v.optional(v.string()),
  }),
};

interface Sharing {
  home: string;
  own: Registration;
  others: number;
}

export async function answerOnce(
  host: Host,
  event: HookEvent,
  { home, own, others }: Sharing,
  decide: (turn: Turn) => Promise<Answer>,
): Promise<Answer> {
  const turn = { event: digestOf([event.client.name, event.payload]), chain: digestOf(chainOf(host)) };
  const folder = homeLayout.hookAnswers(home);
  const file = join(folder, `${digestOf(turn)}.json`);
  const me = `${own.client} ${own.scope}`;
  let answer: Answer | undefined;
  try {
    await withLock(file, async (replace) => {
      removeExpired(folder);
      const { takenBy, ...kept } = readStored(FORMAT, file).value;
      // The same event from the same registration is a new call.
      const isAnswered = takenBy.length > 0 && !takenBy.includes(me);
      answer = isAnswered ? kept : await decide(turn);
      const takers = isAnswered ? [...takenBy, me] : [me];
      const { reply, failure } = answer;
      replace(takers.length > others ? null : JSON.stringify({ version: 1, takenBy: takers, reply, failure }));
    });
  } catch {
    // Sharing only saves work. Without it, each registration runs the hooks.
  }
  return answer ?? decide(turn);
}

/** An answer stands only for the same plugins, so that a registration with fewer guards cannot speak for another. */
function chainOf(host: Host): object {
  const { path, trusted } = host.project ?? {};
  const hasConfig = path !== undefined && trusted && existsSync(join(path, '.tenon', 'config.json'));
  return [
    path,
    Boolean(hasConfig),
    // A project around this one may be trusted by only one of them.
    host.problems().filter(({ code }) => code === 'untrusted'),
    host.plugins().map(({ id, version, source, state }) => [id, version, source, state]),
  ];
}

function removeExpired(folder: string): void {
  for (const name of readdirSync(folder).filter((entry) => entry.endsWith('.json'))) {
    const written = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEPT_MS) rmSync(join(folder, name), { force: true });
  }
}
