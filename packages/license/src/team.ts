import { TenonError } from '@tenon/core';
import { homeLayout, problem, updateStored } from '@tenon/core/internal';
import type { Problem } from '@tenon/sdk';
import * as v from 'valibot';
import { readOwnFile } from './stored.js';
import { lookUpTeam } from './team-lookup.js';

const time = v.pipe(v.string(), v.isoTimestamp());

const snapshotShape = v.object({
  url: v.string(),
  holder: v.string(),
  team: v.nullable(v.string()),
  /** When the service last answered. */
  checkedAt: v.nullable(time),
  /** When it was last asked. A service that is down is asked no more often than one that is up. */
  triedAt: time,
  failure: v.optional(v.string()),
});

const FORMAT = { version: 1, shape: v.object({ snapshot: v.optional(snapshotShape) }) };

type Snapshot = v.InferOutput<typeof snapshotShape>;

export interface TeamQuestion {
  home: string;
  url: string;
  token: string;
  holder: string;
  ttlMs: number;
  mayWait: boolean;
  signal: AbortSignal | undefined;
}

export interface Membership {
  team: string | null;
  checkedAt: string | null;
  staleAt: number;
  warning: Problem | undefined;
}

/** The holder's team: from the snapshot, after a lookup if that is stale and there is time for one. */
export async function membershipOf(question: TeamQuestion): Promise<Membership> {
  const { home, url, token, holder, ttlMs, mayWait, signal } = question;
  const file = homeLayout.team(home);
  const ifOwn = (snapshot?: Snapshot) => (snapshot?.url === url && snapshot.holder === holder ? snapshot : undefined);
  const known = ifOwn(readOwnFile(FORMAT, file)?.snapshot);
  const stored = membershipIn(known, ttlMs);
  if (!mayWait || Date.now() < stored.staleAt) return stored;

  const answer = await lookUpTeam(url, token, signal);
  const triedAt = new Date().toISOString();
  const after = (last: Snapshot | undefined): Snapshot =>
    'team' in answer
      ? { url, holder, team: answer.team, checkedAt: triedAt, triedAt }
      : { url, holder, team: last?.team ?? null, checkedAt: last?.checkedAt ?? null, triedAt, ...answer };
  let snapshot = after(known);
  try {
    // Another process may have had an answer while this one waited in vain.
    await updateStored(FORMAT, file, (latest) => {
      snapshot = after(ifOwn(latest.snapshot));
      return { snapshot };
    });
    return membershipIn(snapshot, ttlMs);
  } catch (error) {
    if (!(error instanceof TenonError)) throw error;
    return { ...membershipIn(snapshot, ttlMs), warning: error.problem };
  }
}

function membershipIn(snapshot: Snapshot | undefined, ttlMs: number): Membership {
  if (!snapshot) return { team: null, checkedAt: null, staleAt: 0, warning: undefined };
  const { url, team, checkedAt, failure } = snapshot;
  const triedAt = Date.parse(snapshot.triedAt);
  const consequence = checkedAt ? `the answer of ${checkedAt} stands` : 'no team is known';
  const message = `The team lookup at ${new URL(url).origin} failed, so ${consequence}: ${failure}`;
  const hint = 'Check the network and "license.teamUrl". To try again now, run: tenon license show';
  return {
    team,
    checkedAt,
    // A time in the future comes from a clock that was wrong.
    staleAt: triedAt > Date.now() ? 0 : triedAt + ttlMs,
    warning: failure === undefined ? undefined : problem('license_unchecked', message, hint),
  };
}
