import { relative } from 'node:path';
import { type ToolContext, z } from '@tenon/sdk';
import { withGitHub } from './github.js';
import { issueSchema } from './issue.js';
import { checkInside, fileOf, inspectFile, saveIssue } from './issue-file.js';
import { type SyncRecord, syncTarget } from './sync-record.js';

const pageSchema = z.array(issueSchema);

/** Whether fetching only the changes would be enough: no file is gone, and no edit that held one back was undone. */
const isIntact = (record: SyncRecord, folder: string) =>
  record.issues.every((issue) => {
    const found = inspectFile(fileOf(folder, issue));
    return found && (found.edited || !issue.kept);
  });

export async function syncIssues({ full }: { full: boolean }, ctx: ToolContext) {
  const { projectPath, folder, read, save } = syncTarget(ctx);
  checkInside(projectPath, folder);
  const last = await read();
  const base = last && !full && isIntact(last, folder) ? last : undefined;
  const issues = new Map(base?.issues.map((issue) => [issue.number, issue]));
  const counts = { added: 0, updated: 0 };
  let since: string | undefined;

  await withGitHub(ctx, async ({ octokit, repository }) => {
    // Newest first. An issue that changes meanwhile then pushes others onto the next page, so none is skipped; the
    // change itself is later than `since`, so the next sync has it.
    const pages = octokit.paginate.iterator('GET /repos/{owner}/{repo}/issues', {
      ...repository,
      state: 'all',
      sort: 'updated',
      direction: 'desc',
      since: base?.since,
      per_page: 100,
    });
    let pagesDone = 0;
    for await (const { data } of pages) {
      const page = pageSchema.parse(data);
      since ??= page[0]?.updated_at;
      for (const issue of page.filter(({ pull_request }) => !pull_request)) {
        ctx.signal.throwIfAborted();
        const outcome = await saveIssue(folder, issue);
        if (outcome === 'added' || outcome === 'updated') counts[outcome]++;
        const { number, title, state, html_url: url, updated_at: updated } = issue;
        issues.set(number, { number, title, state, url, updated, kept: outcome === 'kept' });
      }
      ctx.progress(++pagesDone, undefined, `${counts.added} issues added, ${counts.updated} updated`);
    }
  });

  // Only now, so that the next sync covers whatever a failed or cancelled one did not reach.
  await save({ since: since ?? base?.since, issues: [...issues.values()] });
  const kept = [...issues.values()].filter((issue) => issue.kept).map((issue) => fileOf('', issue));
  const note =
    'The kept files were edited here and differ from GitHub. Move one away and sync again to get that version.';
  return {
    folder: relative(projectPath, folder),
    total: issues.size,
    ...counts,
    ...(kept.length > 0 && { kept, note }),
  };
}
