// A reader for what the measured servers send, since `node:http`'s client costs more than the fastest of them.

function unchunk(text, from) {
  let body = '';
  for (let at = from; ;) {
    const start = text.indexOf('\r\n', at) + 2;
    if (start < 2) return undefined;
    const size = Number.parseInt(text.slice(at, start), 16);
    at = start + size + 2;
    if (at > text.length) return undefined;
    if (size === 0) return body;
    body += text.slice(start, start + size);
  }
}

export const statedLength = (head) => /\ncontent-length: (\d+)/i.exec(head)?.[1];

/** `{ status, head, body }`, once `text` holds a whole response. It must have a character for each byte. */
export function readResponse(text) {
  const start = text.indexOf('\r\n\r\n') + 4;
  if (start < 4) return undefined;
  const head = text.slice(0, start);
  const length = statedLength(head);
  if (text.length < start + Number(length ?? 0)) return undefined;
  const body = length === undefined ? unchunk(text, start) : text.slice(start);
  return body === undefined ? undefined : { status: Number(head.slice(9, 12)), head, body };
}

/** The JSON-RPC messages in a response, which is either one of them or an event stream. */
export function messagesIn({ head, body }) {
  if (!head.includes('text/event-stream')) return body === '' ? [] : [body];
  return body.split('\n').flatMap((line) => (line.startsWith('data: {') ? line.slice(6) : []));
}
