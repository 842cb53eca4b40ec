/** The largest message that a client may send over HTTP. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;

/** The largest `initialize` over HTTP, which is kept for as long as its session. */
export const MAX_INITIALIZE_BYTES = 64 * 1024;

/** The largest on stdio, which is also the most that the official clients read. */
export const MAX_LINE_BYTES = 10 * 1024 * 1024;

/** How much output may wait for a stdio client before its further requests wait too. */
export const MAX_UNREAD_CHARS = 1024 * 1024;

/** How many arrays and objects a message may nest. */
export const MAX_NESTING_DEPTH = 128;

/** How many requests may be running at once. */
export const MAX_CALLS_IN_FLIGHT = 1024;

/** How many resources one connection may subscribe to. */
export const MAX_SUBSCRIPTIONS = 1024;
export const MAX_SUBSCRIBED_URI_CHARS = 8192;

/** How many of a request's progress reports are sent in one turn of the event loop, besides the last. */
export const MAX_REPORTS_AT_ONCE = 16;

/** How long the person has to answer a question. */
export const ANSWER_WITHIN_MS = 10 * 60_000;

/** The longest request for approval that a person is expected to read. */
export const MAX_QUESTION_CHARS = 20_000;

/** JSON-RPC's code for a refusal that has none of its own, such as a limit that is reached. */
export const SERVER_ERROR = -32000;

// JSON-RPC's own. The SDK has them too, but most stdio connections never load it.
export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const INVALID_PARAMS = -32602;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** Whether JSON text nests past the limit. It reads the text, so that nothing deep is ever built or walked. */
export function isNestedTooDeep(json: string): boolean {
  if (json.length <= 2 * MAX_NESTING_DEPTH) return false;
  let depth = 0;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_ARRAY || code === OPEN_OBJECT) && ++depth > MAX_NESTING_DEPTH) return true;
  }
  return false;
}

function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start + 1); at !== -1; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return json.length;
}
