import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../packages/plugin-guard/src/defaults/index.js';
import { blocksIn, proseOf } from '../docs/pages.js';
import { sandbox } from '../support/sandbox.js';
import { GUARD, guardConfig, guarded } from './guarded.js';

function explainer(rules) {
  const box = sandbox({ bundled: true });
  box.userConfig(guardConfig({ rules }));
  return (...args) => box.tenon(['guard', 'explain', ...args]);
}

const samples = (language) => blocksIn(language).filter(({ page }) => page === join('docs', 'guard.md'));

test('explain prints what the manual shows', async () => {
  const [, command, output] = /^\$ tenon guard explain '(.*)'\n([\s\S]*)/.exec(samples('text')[0].code);
  expect(await explainer([])(command)).toMatchObject({ code: 0, stdout: output });
});

test('explain --json names the deciding rule, and the default that it overrides', async () => {
  const explained = await explainer([{ action: 'allow', command: 'git push *' }])('git push -f', '--json');
  expect(explained.json()).toMatchObject({
    verdict: 'allow',
    rule: 'rules[0]',
    findings: [{ action: 'allow', source: 'user', matched: 'git push -f', overrides: 'force-push' }],
  });
});

test('the built command applies a path rule that has a folder in it', async () => {
  const explained = await explainer([{ action: 'deny', path: 'private/**' }])('cat private/notes.txt', '--json');
  expect(explained.json()).toMatchObject({ verdict: 'deny', rule: 'rules[0]' });
});

test('the manual lists exactly the default rules that exist', () => {
  const listed = [...proseOf('docs/guard.md').matchAll(/^\| `([\w-]+)` +\| (ask|deny) /gm)];
  expect(listed.map(([, id, action]) => [id, action])).toEqual(DEFAULT_RULES.map(({ id, action }) => [id, action]));
});

test("the manual's rules do what it says", async () => {
  const [user, project] = samples('jsonc').map(({ code }) => JSON.parse(code.replace(/^\/\/.*/, '')));
  const { bash, call } = await guarded({ ...user.plugins[GUARD].settings, ...project.plugins[GUARD].settings });
  expect(await bash('git push --force-with-lease origin ada/fix')).toBe('allow');
  expect(await bash('npm publish')).toBe('deny rules[1]');
  expect(await call('db_query', { database: 'prod-eu' })).toBe('ask rules[2]');
  expect(await bash('rm db/migrations/1.sql')).toBe('ask projectRules[0]');
  expect(await bash('git push --force-with-lease origin ada/fix; git reset --hard')).toBe('deny projectRules[1]');
});
