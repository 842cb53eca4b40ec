import { describeThrown } from '@tenon/core';
import * as v from 'valibot';

const TIMEOUT_MS = 3000;
const MAX_BYTES = 64 * 1024;

const answerShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ team: v.nullable(v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))) }),
);

/** Asks which team a licence's holder is on; null is none. Rejects only if `signal` fires. */
export async function lookUpTeam(
  url: string,
  token: string,
  signal: AbortSignal | undefined,
): Promise<{ team: string | null } | { failure: string }> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      headers: { authorization: `Bearer ${token}`, accept: 'application/json' },
      // The licence goes to this URL and no other.
      redirect: 'manual',
      signal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
    });
    if (response.status !== 200) {
      await response.body?.cancel();
      return { failure: `it answered with status ${response.status}` };
    }
    const answer = v.safeParse(answerShape, await textOf(response));
    return answer.success ? answer.output : { failure: 'its answer is not JSON with a "team" that is a name or null' };
  } catch (error) {
    signal?.throwIfAborted();
    if (timeout.aborted) return { failure: `it did not answer within ${TIMEOUT_MS} ms` };
    return { failure: describeThrown((error as Error).cause ?? error) };
  }
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`its answer is over ${MAX_BYTES} bytes`);
    chunks.push(chunk);
  }
  return new Blob(chunks).text();
}
