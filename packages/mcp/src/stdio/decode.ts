import type { RequestId } from '@modelcontextprotocol/server';
import { INVALID_REQUEST, MAX_LINE_BYTES, PARSE_ERROR } from '../limits.js';
import { parseJson } from '../parse-json.js';
import { END_LENGTH, type Line } from './lines.js';

/** An error reply. Its id is null where the request's could not be read. */
export type Rejection = { jsonrpc: '2.0'; id: RequestId | null; error: { code: number; message: string } };

export function rejection(id: RequestId | null, code: number, message: string): Rejection {
  return { jsonrpc: '2.0', id, error: { code, message } };
}

/** The JSON on a line, or the reply that refuses it. A blank line has neither. */
export function decode(line: Line): { value?: unknown; refusal?: Rejection } {
  if (typeof line !== 'string') {
    const why = `The message is too large: the limit is ${MAX_LINE_BYTES} bytes.`;
    return { refusal: rejection(idAtEitherEnd(line.head, line.tail), INVALID_REQUEST, why) };
  }
  // This also drops a byte order mark and a carriage return.
  const text = line.trim();
  if (!text) return {};
  const parsed = parseJson(text);
  if (!parsed.error) return parsed;
  const { code, message } = parsed.error;
  const id = code === PARSE_ERROR ? null : idAtEitherEnd(text.slice(0, END_LENGTH), text.slice(-END_LENGTH));
  return { refusal: rejection(id, code, message) };
}

const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
const LABEL = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"`;
const ID_FIRST = new RegExp(String.raw`^\s*\{\s*(?:${LABEL}\s*,\s*)*${ID}\s*,`);
const ID_LAST = new RegExp(String.raw`,\s*${ID}\s*(?:,\s*${LABEL}\s*)*\}\s*$`);

/** The id of a request that is not to be parsed. Without it, the client would wait for its time-out. */
function idAtEitherEnd(head: string, tail: string): RequestId | null {
  // The id of an answer is the server's own, and could match an unrelated request of the client's.
  if (!`${head}${tail}`.includes('"method"')) return null;
  const id = (ID_FIRST.exec(head) ?? ID_LAST.exec(tail))?.[1];
  if (id === undefined) return null;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
