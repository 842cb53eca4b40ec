import { randomBytes } from 'node:crypto';
import { bearerToken, tokenMatcher } from '@tenon/core/internal';
import type { MiddlewareHandler } from 'hono';
import { refuse } from './refusal.js';

const LAUNCH_MS = 60_000;
const OPEN_IT = 'Open the address that "tenon console" printed.';

const secret = () => randomBytes(24).toString('base64url');

/** Who may use the console: the holder of its token, on its own page. */
export class Access {
  readonly token = secret();
  readonly url: string;
  readonly #isToken = tokenMatcher(this.token);
  readonly #origin: string;
  readonly #hosts: string[];
  /** When each launch code expires. */
  readonly #launches = new Map<string, number>();

  constructor(port: number) {
    this.#hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
    this.#origin = `http://${this.#hosts[0]}`;
    this.url = `${this.#origin}/#token=${this.token}`;
  }

  /** Refuses what another page could make a browser send, even one on another port of this machine. */
  readonly checkNames: MiddlewareHandler = (c, next) => {
    const { host = '', origin } = c.req.header();
    if (!this.#hosts.includes(host)) refuse(403, `The Host "${host}" is not the console's`, OPEN_IT);
    if (origin !== undefined && origin !== `http://${host}`) {
      refuse(403, `The Origin "${origin}" is not the console's`, OPEN_IT);
    }
    return next();
  };

  readonly checkToken: MiddlewareHandler = (c, next) => {
    if (!this.#isToken(bearerToken(c.req.header('authorization')) ?? '')) {
      c.header('WWW-Authenticate', 'Bearer');
      refuse(401, "The request lacks this console's token, which is new at each start", OPEN_IT);
    }
    return next();
  };

  launchUrl(): string {
    const code = secret();
    this.#launches.set(code, Date.now() + LAUNCH_MS);
    return `${this.#origin}/launch/${code}`;
  }

  /** Spends a launch code, for the URL with the token. */
  redeem(code: string): string {
    const expiry = this.#launches.get(code) ?? 0;
    this.#launches.delete(code);
    return Date.now() < expiry ? this.url : refuse(403, 'This link has been used, or has expired', OPEN_IT);
  }
}
