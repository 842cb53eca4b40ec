import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const TOKEN = 'a-token-for-the-tests';

const epochSeconds = () => Math.floor(Date.now() / 1000);

/** The answers that GitHub documents for its two kinds of rate limit. Either may have status 403 or 429. */
export const primaryLimit = (status, secondsLeft) => ({
  status,
  headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(epochSeconds() + secondsLeft) },
  body: { message: 'API rate limit exceeded for user ID 1.' },
});

export const secondaryLimit = (status, retryAfter?) => ({
  status,
  headers: retryAfter ? { 'retry-after': String(retryAfter) } : {},
  body: { message: 'You have exceeded a secondary rate limit.' },
});

/** Serves the repository acme/widgets on loopback. `before(request)` may answer in its place. */
export async function startGitHub() {
  const items = new Map();
  let clock = Date.UTC(2026, 0, 1);

  const github = {
    url: '',
    items,
    requests: [],
    before: (_request) => undefined,
    /** Creates or changes an issue, a minute after the last change. */
    put(number, fields = {}) {
      clock += 60_000;
      const updated_at = new Date(clock).toISOString().replace('.000', '');
      const created = {
        number,
        title: `Issue ${number}`,
        body: null,
        state: 'open',
        created_at: updated_at,
        comments: 0,
        user: { login: 'author' },
        assignees: [],
        labels: [],
        milestone: null,
        html_url: `https://github.example/acme/widgets/issues/${number}`,
      };
      items.set(number, { ...created, ...items.get(number), ...fields, updated_at });
    },
    putPull: (number, { ref = 'main', ...fields } = {}) =>
      github.put(number, { pull_request: {}, base: { ref, repo: { default_branch: 'main' } }, ...fields }),
    close: () => server.close().closeAllConnections(),
  };

  function list(url) {
    const {
      state = 'open',
      sort,
      direction,
      since = '',
      per_page = 30,
      page = 1,
    } = Object.fromEntries(url.searchParams);
    const key = sort === 'updated' ? 'updated_at' : 'created_at';
    const found = [...items.values()]
      .filter((item) => (state === 'all' || item.state === state) && item.updated_at >= since)
      .sort((a, b) => a[key].localeCompare(b[key]) * (direction === 'asc' ? 1 : -1));
    const size = Math.min(Number(per_page), 100);
    const end = Number(page) * size;
    // GitHub's links name the repository by its id.
    const next = new URL(`/repositories/1/issues${url.search}`, url);
    next.searchParams.set('page', String(Number(page) + 1));
    return { headers: end < found.length ? { link: `<${next}>; rel="next"` } : {}, body: found.slice(end - size, end) };
  }

  async function answer(request, url) {
    if (request.headers.authorization !== `token ${TOKEN}`)
      return { status: 401, body: { message: 'Bad credentials' } };
    const [, kind, number] = /^\/(?:repos\/acme\/widgets|repositories\/1)\/(\w+)(?:\/(\d+))?$/.exec(url.pathname) ?? [];
    if (kind === 'issues' && !number) return list(url);
    const item = items.get(Number(number));
    if (!item || (kind === 'pulls' && !item.pull_request)) return { status: 404, body: { message: 'Not Found' } };
    if (request.method === 'PATCH') github.put(item.number, await json(request));
    return { body: items.get(item.number) };
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, github.url);
    const seen = { method: request.method, query: Object.fromEntries(url.searchParams), at: Date.now() };
    github.requests.push(seen);
    const { status = 200, headers, body } = (await github.before(seen)) ?? (await answer(request, url));
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  github.url = `http://127.0.0.1:${server.address().port}`;
  return github;
}
