import { TenonError } from '@tenon/core';
import { problem } from '@tenon/core/internal';
import type { Problem } from '@tenon/sdk';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ApiError } from '../api.js';

/** A problem, with the status to answer it with. */
export class Refusal extends TenonError {
  constructor(
    readonly status: ContentfulStatusCode,
    cause: Problem,
    readonly more: Omit<ApiError, 'error'> = {},
  ) {
    super(cause);
  }
}

export function refuse(status: ContentfulStatusCode, message: string, hint: string): never {
  throw new Refusal(status, problem('console_refused', message, hint));
}

export function statusFor(error: unknown): ContentfulStatusCode {
  if (error instanceof Refusal) return error.status;
  if (!(error instanceof TenonError)) return 500;
  return ['unknown_plugin', 'project_missing'].includes(error.code) ? 404 : 409;
}
