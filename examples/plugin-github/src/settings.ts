import { defineSettings, z } from '@tenon/sdk';

export const settings = defineSettings({
  credentials: {
    token: z.string().min(1).describe('A GitHub token that can read issues and, to link them, write pull requests.'),
  },
  // The address is the user's to set: in `projectConfig`, a project could have the token sent elsewhere.
  config: {
    apiUrl: z
      .url({ protocol: /^https?$/ })
      .default('https://api.github.com')
      .describe('The REST API. For GitHub Enterprise Server, https://HOST/api/v3.'),
    maxWaitSeconds: z
      .number()
      .min(0)
      .max(240)
      .default(60)
      .describe('The longest wait for a rate limit to end. If it would take longer, the call fails.'),
  },
  projectConfig: {
    repository: z
      .string()
      .regex(/^[\w-]+\/(?!\.\.?$)[\w.-]+$/, 'Write it as OWNER/NAME')
      .describe('The repository, as OWNER/NAME.'),
    folder: z.string().min(1).default('github-issues').describe('The folder of the project that issues are synced to.'),
  },
});
