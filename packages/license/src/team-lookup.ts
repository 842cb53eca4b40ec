import { describeThrown } from '@tenon/core/internal';
import getStream, { MaxBufferError } from 'get-stream';
import * as v from 'valibot';

const TIMEOUT_MS = 3000;
const MAX_CHARS = 64 * 1024;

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
    if (response.status !== 200 || !response.body) {
      await response.body?.cancel();
      return { failure: `it answered with status ${response.status}` };
    }
    const answer = v.safeParse(answerShape, await getStream(response.body, { maxBuffer: MAX_CHARS }));
    return answer.success ? answer.output : { failure: 'its answer is not JSON with a "team" that is a name or null' };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof MaxBufferError) return { failure: `its answer is over ${MAX_CHARS} characters` };
    if (timeout.aborted) return { failure: `it did not answer within ${TIMEOUT_MS} ms` };
    return { failure: describeThrown((error as Error).cause ?? error) };
  }
}
