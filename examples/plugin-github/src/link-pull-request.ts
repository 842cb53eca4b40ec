import { type Context, toolError, z } from '@tenon/sdk';
import { withGitHub } from './github.js';
import { issueSchema } from './issue.js';

const pullSchema = z.object({
  body: z.string().nullable(),
  state: z.string(),
  html_url: z.string(),
  base: z.object({ ref: z.string(), repo: z.object({ default_branch: z.string() }) }),
});

// Templates often show a keyword as an example, in a comment or as code.
const COMMENT_OR_CODE = /<!--.*?-->|```.*?```|`[^`\n]*`/gs;
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)\b/gi;

const closes = (body: string, issue: number) =>
  [...body.replace(COMMENT_OR_CODE, ' ').matchAll(CLOSING)].some(([, number]) => Number(number) === issue);

export const linkPullRequest = ({ pullRequest, issue }: { pullRequest: number; issue: number }, ctx: Context) =>
  withGitHub(ctx, async ({ octokit, repository }) => {
    const target = await octokit.request('GET /repos/{owner}/{repo}/issues/{issue_number}', {
      ...repository,
      issue_number: issue,
    });
    if (issueSchema.parse(target.data).pull_request) return toolError(`#${issue} is a pull request, not an issue.`);

    const which = { ...repository, pull_number: pullRequest };
    const { data } = await octokit.request('GET /repos/{owner}/{repo}/pulls/{pull_number}', which);
    const { body, state, base, html_url: url } = pullSchema.parse(data);
    if (base.ref !== base.repo.default_branch) {
      return toolError(
        `#${pullRequest} targets ${base.ref}, and GitHub reads "Closes" only in a pull request to ${base.repo.default_branch}. Link it by hand at ${url}`,
      );
    }
    if (closes(body ?? '', issue)) return `${url} is already linked to #${issue}.`;
    if (state !== 'open') return toolError(`#${pullRequest} is ${state}, so it can no longer close an issue.`);

    const linked = `${body ? `${body}\n\n` : ''}Closes #${issue}`;
    await octokit.request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { ...which, body: linked });
    return `Linked ${url} to #${issue}. Merging it closes the issue.`;
  });
