import { getOAuthProtectedResourceMetadataUrl } from '@modelcontextprotocol/server';
import { describeThrown, fail } from '@tenon/core/internal';
import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify } from 'jose';
import type { Authenticator } from './auth.js';
import { secureUrl } from './names.js';
import { busy, challenge } from './refusal.js';

const DISCOVERY_MS = 10_000;
const CLOCK_TOLERANCE_S = 30;
const ISSUER_FAULTS = new Set([errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code]);

export interface OAuthOptions {
  /** The authorization server, exactly as its tokens' `iss` spells it. */
  issuer: string;
  /** What a token's `aud` must include. Default: this server's public URL. */
  audience?: string;
  /** A token must have all of these. */
  scopes?: readonly string[];
}

/** Checks JWT access tokens against the keys that their issuer publishes. */
export async function oauthAuthenticator({ issuer, audience, scopes = [] }: OAuthOptions): Promise<Authenticator> {
  const keys = createRemoteJWKSet(await findKeysUrl(issuer));
  const hasScopes = scopes.length > 0;
  return {
    metadata: (resource) => ({
      resource: resource.href,
      authorization_servers: [issuer],
      bearer_methods_supported: ['header'],
      ...(hasScopes && { scopes_supported: scopes }),
    }),

    async identify(token, resource) {
      const refuse = (status: 401 | 403, message: string, error?: string) =>
        challenge(status, message, {
          ...(error && { error }),
          ...(hasScopes && { scope: scopes.join(' ') }),
          resource_metadata: getOAuthProtectedResourceMetadataUrl(resource),
        });
      if (token === undefined) return refuse(401, `Send an access token from ${issuer}.`);
      let claims: JWTPayload;
      try {
        const expected = { issuer, audience: audience ?? resource.href, requiredClaims: ['exp'] };
        claims = (await jwtVerify(token, keys, { ...expected, clockTolerance: CLOCK_TOLERANCE_S })).payload;
      } catch (error) {
        // A 401 would have the client throw away a token that may be good.
        if (!(error instanceof errors.JOSEError) || ISSUER_FAULTS.has(error.code)) {
          return busy(`The keys of ${issuer} could not be read: ${describeThrown(error)}. Try again.`);
        }
        return refuse(401, `The access token is refused: ${error.message}.`, 'invalid_token');
      }
      const caller = claims.sub ?? claims.client_id;
      if (typeof caller !== 'string' || !caller) return refuse(401, 'The access token has no "sub".', 'invalid_token');
      const granted = [claims.scope ?? claims.scp ?? []].flat().join(' ').split(' ');
      const lacking = scopes.filter((scope) => !granted.includes(scope));
      if (lacking.length === 0) return { caller };
      return refuse(403, `The access token lacks the scope ${lacking.join(' ')}.`, 'insufficient_scope');
    },
  };
}

/** Looks where the MCP spec has clients look: RFC 8414's address, then OpenID Connect's two. */
async function findKeysUrl(issuer: string): Promise<URL> {
  const { origin, pathname } = secureUrl(issuer, 'The OAuth issuer');
  const path = pathname.replace(/\/$/, '');
  const addresses = new Set([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]);
  const signal = AbortSignal.timeout(DISCOVERY_MS);
  const faults: string[] = [];
  for (const address of addresses) {
    try {
      const response = await fetch(address, { signal, redirect: 'error' });
      if (!response.ok) throw new Error(`status ${response.status}`);
      const metadata = (await response.json()) as { issuer?: string; jwks_uri?: string };
      if (metadata.issuer !== issuer) throw new Error(`it names the issuer "${metadata.issuer}"`);
      return secureUrl(metadata.jwks_uri ?? '', 'its jwks_uri');
    } catch (error) {
      faults.push(`${address}: ${describeThrown((error as Error).cause ?? error)}`);
    }
  }
  const hint = 'Check that the issuer is up, and spelled exactly as in its tokens.';
  return fail('issuer_unavailable', `The keys of ${issuer} were not found (${faults.join('; ')})`, hint);
}
