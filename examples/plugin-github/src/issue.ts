import { z } from '@tenon/sdk';

const user = z.object({ login: z.string() });

/** The fields that are used, of what GitHub's issue endpoints return. */
export const issueSchema = z.object({
  number: z.number().int(),
  title: z.string(),
  body: z.string().nullish(),
  state: z.string(),
  html_url: z.string(),
  user: user.nullable(),
  assignees: z.array(user).nullish(),
  labels: z.array(z.object({ name: z.string() })),
  milestone: z.object({ title: z.string() }).nullish(),
  comments: z.number(),
  created_at: z.string(),
  updated_at: z.string(),
  /** To these endpoints a pull request is an issue too, and this tells them apart. */
  pull_request: z.object({}).optional(),
});

export type Issue = z.infer<typeof issueSchema>;
