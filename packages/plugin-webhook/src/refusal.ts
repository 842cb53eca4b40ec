import type { ContentfulStatusCode } from 'hono/utils/http-status';

const STATUSES = {
  bad_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  too_large: 413,
  unsupported_type: 415,
  too_many: 429,
  internal: 500,
} as const satisfies Record<string, ContentfulStatusCode>;

/** A request that gets no further. Its message names the cause and the fix. */
export class Refusal extends Error {
  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }

  toResponse(): Response {
    const { code, message, headers } = this;
    return Response.json({ error: { code, message } }, { status: STATUSES[code], headers });
  }
}
