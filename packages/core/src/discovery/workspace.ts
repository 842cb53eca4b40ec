import { dirname, join } from 'node:path';
import { describeThrown, fail } from '../problems.js';
import { readText } from '../storage/read-text.js';
import { isRecord } from '../support/values.js';
import type { PackageJson } from './package-json.js';

/** The folders of a project's workspace packages, by path, under pnpm, npm or Yarn. */
export async function workspacePackages(project: string, json: PackageJson): Promise<string[]> {
  const declared = (await pnpmWorkspace(project)) ?? json.workspaces;
  const patterns = isRecord(declared) ? declared.packages : declared;
  if (!Array.isArray(patterns) || patterns.length === 0) return [];
  const { globSync } = await import('tinyglobby');
  try {
    const files = globSync(
      patterns.map((pattern) => `${String(pattern).replace(/\/+$/, '')}/package.json`),
      { cwd: project, ignore: ['**/node_modules/**'], expandDirectories: false },
    );
    return files.sort().map((file) => dirname(join(project, file)));
  } catch (error) {
    const message = `The workspaces of ${project} cannot be listed: ${describeThrown(error)}`;
    return fail('file_invalid', message, 'Give each as a glob of folders, such as "packages/*".');
  }
}

async function pnpmWorkspace(project: string): Promise<unknown> {
  const file = join(project, 'pnpm-workspace.yaml');
  const text = readText(file);
  if (text === undefined) return undefined;
  const { default: yaml } = await import('yaml');
  try {
    return yaml.parse(text);
  } catch (error) {
    return fail('file_invalid', `${file}: ${describeThrown(error).split(':\n')[0]}`, 'Correct the YAML at that line.');
  }
}
