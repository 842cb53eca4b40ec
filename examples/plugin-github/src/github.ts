import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { type Context, z } from '@tenon/sdk';
import { settings } from './settings.js';

const Client = Octokit.plugin(paginateRest, retry, throttling);
const RETRIES = 2;
const jsonReply = z.union([z.array(z.unknown()), z.object({})]);

const HINTS: Record<number, string> = {
  401: 'Set a valid token: tenon config set github token',
  403: 'Give the token access to the issues and pull requests of this repository.',
  404: 'Check that it exists, and that the token can see the repository.',
};

export interface GitHub {
  octokit: InstanceType<typeof Client>;
  repository: { owner: string; repo: string };
}

/** Runs `use` with a client for the project's repository. A failed request becomes an error that says what to do. */
export async function withGitHub<T>(ctx: Context, use: (github: GitHub) => Promise<T>): Promise<T> {
  const { token, apiUrl, maxWaitSeconds, repository } = settings.read(ctx);
  const [owner = '', repo = ''] = repository.split('/');

  // Octokit would retry a request that was aborted with a reason of the host's.
  const cancel = new AbortController();
  const { signal } = cancel;
  ctx.signal.throwIfAborted();
  ctx.signal.addEventListener('abort', () => cancel.abort(), { once: true });

  let limitedFor: number | undefined;
  // The wait is here, and not in the throttling plugin, so that cancelling ends it.
  async function waitOut(seconds: number, _request: unknown, _client: unknown, retries: number) {
    if (seconds > maxWaitSeconds || retries >= RETRIES) {
      limitedFor = seconds;
      return false;
    }
    ctx.logger.info(`Waiting ${seconds} s for GitHub's rate limit.`);
    return sleep(seconds * 1000, true, { signal }).catch(() => false);
  }

  const octokit = new Client({
    auth: token,
    baseUrl: apiUrl.replace(/\/+$/, ''),
    userAgent: 'tenon-plugin-github',
    log: ctx.logger,
    request: { signal, log: ctx.logger },
    // 429 is added to the plugin's own list, since it would retry before the limit has ended.
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut, retryAfterBaseValue: 0 },
  });
  // A wrong address often answers with a web page, on which the paging plugin would trip.
  octokit.hook.after('request', ({ data }) => void jsonReply.parse(data));

  try {
    return await use({ octokit, repository: { owner, repo } });
  } catch (cause) {
    if (limitedFor !== undefined) {
      throw new Error(`GitHub's rate limit was reached. Try again in ${limitedFor} s.`, { cause });
    }
    if (cause instanceof z.ZodError) {
      throw new Error(`${apiUrl} did not answer as GitHub's API does. Check the apiUrl setting.`, { cause });
    }
    if (!isRequestError(cause)) throw cause;
    const hint = cause.response ? (HINTS[cause.status] ?? '') : 'Check the network and the apiUrl setting.';
    throw new Error(`${cause.request.url} failed: ${cause.message}\n${hint}`.trim(), { cause });
  }
}

const isRequestError = (
  error: unknown,
): error is Error & { status: number; request: { url: string }; response?: unknown } =>
  error instanceof Error && error.name === 'HttpError';
