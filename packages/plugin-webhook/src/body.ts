import type { HttpBindings } from '@hono/node-server';
import { type Incoming, z } from '@tenon/sdk';
import type { Context } from 'hono';
import { Refusal } from './refusal.js';
import type { WebhookSettings } from './settings.js';

export type Exchange = Context<{ Bindings: HttpBindings }>;

const name = z
  .string()
  .min(1)
  .max(200)
  .regex(/^\P{Cc}*$/u, 'must have no control characters');
const textMessage = z.strictObject({
  message: z.string().regex(/\S/, 'must not be blank'),
  sender: name.default('webhook'),
});
const caption = textMessage.partial({ message: true });
const answer = z.strictObject({ approve: z.boolean() });

export const conversationOf = (c: Exchange): string => checked(name, c.req.param('conversation'), 'The conversation');

/** A message as JSON; or a recording, with the other fields in the query. */
export async function readMessage(
  c: Exchange,
  settings: WebhookSettings,
): Promise<Pick<Incoming, 'message' | 'audio' | 'sender'>> {
  const mimeType = typeOf(c);
  if (!mimeType.startsWith('audio/')) {
    return checked(textMessage, await readJson(c, settings, ', or an audio type such as audio/wav'), 'The body');
  }
  const fields = checked(caption, { ...c.req.query() }, 'The query');
  const data = await readBytes(c, settings, 'maxAudioBytes');
  if (data.length === 0) throw new Refusal('bad_request', 'The recording is empty. Send its bytes as the body.');
  return { ...fields, audio: { data, mimeType } };
}

export async function readAnswer(c: Exchange, settings: WebhookSettings): Promise<boolean> {
  return checked(answer, await readJson(c, settings), 'The body').approve;
}

const typeOf = (c: Exchange) => (c.req.header('content-type') ?? '').replace(/;.*/, '').trim().toLowerCase();

async function readJson(c: Exchange, settings: WebhookSettings, otherTypes = ''): Promise<unknown> {
  if (typeOf(c) !== 'application/json') {
    throw new Refusal('unsupported_type', `The Content-Type must be application/json${otherTypes}.`);
  }
  const bytes = await readBytes(c, settings, 'maxMessageBytes');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    // The parser's message quotes the body, which may hold a credential.
    throw new Refusal('bad_request', 'The body is not JSON in UTF-8.');
  }
}

async function readBytes(c: Exchange, settings: WebhookSettings, limit: 'maxMessageBytes' | 'maxAudioBytes') {
  const checkSize = (size: number) => {
    if (size <= settings[limit]) return;
    throw new Refusal(
      'too_large',
      `The body is over ${settings[limit]} bytes. Send less, or raise the webhook's "${limit}".`,
    );
  };
  checkSize(Number(c.req.header('content-length') ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  // The connection must outlive a refusal, to carry it.
  for await (const chunk of c.env.incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

// The usual message quotes the keys, and one that is no plain word could be a credential.
const withoutOddKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'unrecognized_keys' && !issue.keys.every((key) => /^[a-z_]{1,20}$/i.test(key))
    ? 'it has an unknown field'
    : undefined;

function checked<S extends z.ZodType>(schema: S, value: unknown, subject: string): z.output<S> {
  const parsed = schema.safeParse(value, { error: withoutOddKeys });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(': ').slice(0, 200));
  throw new Refusal('bad_request', `${subject} is not valid. ${faults.join('; ')}.`);
}
