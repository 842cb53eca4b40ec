import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { stringify } from 'yaml';
import type { Issue } from './issue.js';

// A file ends with the checksum of the rest. So any clone of the project can tell whether the file has been edited.
const markFor = (checksum: string) => `<!-- tenon-plugin-github v1 ${checksum} -->`;
const MARK = /\n<!-- tenon-plugin-github v1 (\w+) -->\s*$/;

// Git and editors change line ends and add a BOM. Neither is an edit.
const normalise = (text: string) => text.replace(/\r+\n/g, '\n').trim();
const checksumOf = (text: string) => createHash('sha256').update(normalise(text)).digest('hex').slice(0, 16);

export const fileOf = (folder: string, { number }: { number: number }) => join(folder, `${number}.md`);

function render(issue: Issue): string {
  const frontMatter = {
    number: issue.number,
    title: issue.title,
    state: issue.state,
    author: issue.user?.login,
    assignees: (issue.assignees ?? []).map(({ login }) => login),
    labels: issue.labels.map(({ name }) => name),
    milestone: issue.milestone?.title,
    comments: issue.comments,
    created: issue.created_at,
    updated: issue.updated_at,
    url: issue.html_url,
  };
  return normalise(`---\n${stringify(frontMatter, { lineWidth: 0 })}---\n\n${issue.body ?? ''}`);
}

/** Undefined if there is no such file. `checksum` is that of the text that was synced to it, if any was. */
export function inspectFile(file: string): { edited: boolean; checksum?: string } | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats && { edited: true };
  const text = readFileSync(file, 'utf8');
  const checksum = MARK.exec(text)?.[1];
  return { edited: checksum !== checksumOf(text.replace(MARK, '')), checksum };
}

export async function saveIssue(folder: string, issue: Issue): Promise<'added' | 'updated' | 'unchanged' | 'kept'> {
  const file = fileOf(folder, issue);
  const text = render(issue);
  const checksum = checksumOf(text);
  const found = inspectFile(file);
  if (found?.checksum === checksum) return 'unchanged';
  if (found?.edited) return 'kept';
  mkdirSync(folder, { recursive: true });
  await writeFileAtomic(file, `${text}\n\n${markFor(checksum)}\n`, { fsync: false });
  return found ? 'updated' : 'added';
}

/** A project sets its own `folder`, so neither `..` nor a symbolic link may lead out of it. */
export function checkInside(projectPath: string, folder: string): void {
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  const way = relative(realpathSync(projectPath), realpathSync(existing));
  if (way.split(sep)[0] === '..' || isAbsolute(way)) {
    throw new Error(`${folder} is outside the project. Choose a folder inside it: tenon config set github folder`);
  }
}
