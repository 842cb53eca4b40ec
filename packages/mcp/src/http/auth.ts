import type { AuthInfo } from '@modelcontextprotocol/server';
import { fail, tokenMatcher } from '@tenon/core/internal';
import type { OAuthOptions } from './oauth.js';
import { challenge } from './refusal.js';

/** One shared bearer token, JWTs from an OAuth issuer, or, on loopback only, nothing. */
export type Auth = { token: string } | { oauth: OAuthOptions } | 'none';

export interface Authenticator {
  /** Who holds this bearer token, or the response that refuses them. */
  identify(token: string | undefined, resource: URL): Promise<{ caller?: string } | Response>;
  /** The protected-resource metadata (RFC 9728), where there is an issuer to point to. */
  metadata?(resource: URL): object;
}

export async function authenticatorFor(auth: Auth): Promise<Authenticator> {
  if (auth === 'none') return { identify: async () => ({}) };
  if ('oauth' in auth) return (await import('./oauth.js')).oauthAuthenticator(auth.oauth);
  if (!/^[!-~]+$/.test(auth.token)) {
    fail('http_invalid', 'The bearer token cannot be sent in a header', 'Use ASCII, with no spaces.');
  }
  const matches = tokenMatcher(auth.token);
  return {
    async identify(token) {
      if (token === undefined) return challenge(401, 'Send the header "Authorization: Bearer TOKEN".');
      if (matches(token)) return { caller: 'token' };
      return challenge(401, "That is not this server's token.", { error: 'invalid_token' });
    },
  };
}

/** How the caller reaches the server's handlers. The token stays behind, so nothing can pass it on. */
export const authInfoFor = (caller: string | undefined): AuthInfo | undefined =>
  caller === undefined ? undefined : { token: '', clientId: caller, scopes: [], extra: { caller } };
