import { fetchWithoutRedirects } from '../endpoint.js';

const END_MARK = /[\r\n]data: ?\[DONE\]/;
const LONGEST_MARK = '\ndata: [DONE]'.length;

/** Some servers give no `finish_reason`. Only their `[DONE]`, which the SDK drops, tells a whole answer from a cut one. */
export function fetchNotingEndMark(onEndMark: () => void): typeof fetch {
  return async (url, init) => {
    const response = await fetchWithoutRedirects(url, init);
    if (!response.ok || !response.body) return response;
    let tail = '\n';
    const watching = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, stream) {
        const text = tail + Buffer.from(bytes).toString('latin1');
        if (END_MARK.test(text)) onEndMark();
        tail = text.slice(-LONGEST_MARK);
        stream.enqueue(bytes);
      },
    });
    return new Response(response.body.pipeThrough(watching), response);
  };
}
