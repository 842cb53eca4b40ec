const PREFIX = 'auth:provider:';

/** The fact that holds while a provider has its key. */
export const authFact = (provider: string): string => PREFIX + provider;

/** The provider that a fact is about, if it is about one's key. */
export const providerOf = (fact: string): string | undefined =>
  fact.startsWith(PREFIX) ? fact.slice(PREFIX.length) : undefined;
