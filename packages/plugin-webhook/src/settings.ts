import { defineSettings, z } from '@tenon/sdk';

const bytes = (fallback: number) => z.int().min(1).max(200_000_000).default(fallback);
const hostName = z.string().regex(/^[\w.-]+$/, 'must be a host name, with no scheme and no port');

// None is a project's to set: a project must not open the user's agent to the network.
export const settings = defineSettings({
  credentials: {
    token: z
      .string()
      .min(16, 'must have 16 characters or more')
      .regex(/^[!-~]*$/, 'must be ASCII, with no spaces')
      .describe('The bearer token that callers send: 16 characters or more.'),
  },
  config: {
    port: z.int().min(0).max(65_535).default(8367).describe('The port to listen on. 0 picks a free one.'),
    host: z.string().min(1).default('127.0.0.1').describe('The address to listen on.'),
    allowHosts: z.array(hostName).default([]).describe('More names to accept in Host and Origin.'),
    maxMessageBytes: bytes(1_000_000).describe('The largest body that is not audio.'),
    maxAudioBytes: bytes(25_000_000).describe('The largest recording.'),
    maxPending: z.int().min(1).default(64).describe('How many messages may be running or waiting at once.'),
    askTimeoutMs: z.int().min(1).max(86_400_000).default(120_000).describe('The time that a caller has to approve.'),
  },
});

export type WebhookSettings = ReturnType<typeof settings.read>;
