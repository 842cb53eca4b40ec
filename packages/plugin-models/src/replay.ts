import type { SharedV4ProviderMetadata } from '@ai-sdk/provider';

export type ReplayPart = { options?: SharedV4ProviderMetadata } & (
  | { type: 'reasoning'; text: string }
  | { type: 'text' | 'tool-call' }
);

/** Our `providerData`: what a model wants back with its answer, and the order in which the answer's parts came. */
export interface Replay {
  /** The provider and the model. To any other, its signatures mean nothing. */
  source: string;
  parts: ReplayPart[];
  options?: SharedV4ProviderMetadata;
}

export function replayFrom(providerData: unknown, source: string): Replay | undefined {
  const replay = providerData as Replay | undefined;
  return replay?.source === source ? replay : undefined;
}
