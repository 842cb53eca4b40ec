import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Client,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  isInputRequiredResult,
  ProtocolError,
  type RequestOptions,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import { describeThrown } from '@tenon/core/internal';
import { causeOf } from './connect.js';
import type { Exchange } from './exchange.js';
import { ANSWER_LOST } from './http-transport.js';
import type { Upstream } from './upstream.js';

// The host keeps each run's time, and cancels it.
const NO_TIMEOUT = 2 ** 31 - 1;
const MAX_ROUNDS = 20;
const POLL_MS = 250;

/** Makes a request, with `answers` among its parameters. */
export type Request<T> = (client: Client, answers: object, options: RequestOptions) => Promise<T>;

/** Sends a request until it is complete: a server of 2026 asks its questions by returning them. */
export async function send<T>(upstream: Upstream, exchange: Exchange, request: Request<T>): Promise<T> {
  let answers = {};
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const result = await sendOnce(upstream, exchange, (client, options) => request(client, answers, options));
    if (!isInputRequiredResult(result)) return result;
    answers = await answersTo(result, exchange);
  }
  throw new Error(`The server ${upstream.settings.name} still wanted input after ${MAX_ROUNDS} rounds.`);
}

async function answersTo({ inputRequests = {}, requestState }: InputRequiredResult, exchange: Exchange) {
  const asked = Object.entries(inputRequests).map(async ([key, { method, params }]) => {
    if (method === 'elicitation/create' && 'requestedSchema' in params) {
      return [key, await exchange.ask(params as ElicitRequestFormParams)];
    }
    throw new Error(`The server asked for ${method}, and Tenon passes on only forms.`);
  });
  if (asked.length > 0) return { inputResponses: Object.fromEntries(await Promise.all(asked)), requestState };
  await sleep(POLL_MS, undefined, { signal: exchange.signal });
  return { requestState };
}

async function sendOnce<T>(
  upstream: Upstream,
  exchange: Exchange,
  request: (client: Client, options: RequestOptions) => Promise<T>,
  mayRenew = true,
): Promise<T> {
  const connection = await upstream.connection();
  const { client, transport } = connection;
  const { signal, progress: onprogress } = exchange;
  const hadSession = transport.sessionId !== undefined;
  try {
    const options = { signal, onprogress, timeout: NO_TIMEOUT, allowInputRequired: true };
    return await connection.carry(exchange, () => request(client, options));
  } catch (error) {
    const server = `The server ${upstream.settings.name}`;
    signal.throwIfAborted();
    if (isAnswer(error)) throw new Error(`${server} answered with an error: ${describeThrown(error)}`);
    connection.retire();
    // This is how a server says that it has forgotten the session, and so has not looked at the request.
    const isExpired = hadSession && error instanceof SdkHttpError && error.data.status === 404;
    if (isExpired && mayRenew) return sendOnce(upstream, exchange, request, false);
    const outcome = 'The call may have run, and was not repeated. The next call starts afresh.';
    throw new Error(`${server} did not answer. ${outcome} The cause: ${causeOf(error, transport)}`);
  }
}

const isAnswer = (error: unknown) =>
  (error instanceof ProtocolError && error.code !== ANSWER_LOST) ||
  (error instanceof SdkError && error.code === SdkErrorCode.InvalidResult);
