import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import which from 'which';
import { cleanEnv } from '../lib/driver.js';
import { createProject } from '../lib/project.js';
import { TENON, tenon } from '../lib/servers.js';

/** Resolves in the first frame that has `count` of something, so that the driver's own polling is not measured. */
const drawn = (page, selector, count) =>
  page.waitForFunction(([own, wanted]) => document.querySelectorAll(own).length === wanted, [selector, count]);

async function msFor(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function openConsole(page, server) {
  const { cwd, env } = server.launch();
  const spawnedAt = performance.now();
  const child = spawn(process.execPath, [TENON, 'console', '--json', '--trust'], {
    cwd,
    env: { ...cleanEnv, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  try {
    const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
    await page.goto(JSON.parse(printed).url, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('nav'));
    await page.evaluate(() => location.assign('#/plugins'));
    await drawn(page, 'article a[href^="#/plugins/service-"]', 100);
    const plugins = performance.now() - spawnedAt;

    const tools = await msFor(async () => {
      await page.evaluate(() => location.assign('#/tools'));
      await drawn(page, 'a[href^="#/tools/search_"]', 1000);
    });
    await page.focus('input[type="search"]');
    const search = await msFor(async () => {
      await page.keyboard.insertText('search_99_9');
      await drawn(page, 'a[href^="#/tools/"]', 1);
    });
    assert.equal(await page.textContent('a[href^="#/tools/"]'), 'search_99_9');
    return { plugins, tools, search };
  } finally {
    child.kill('SIGINT');
    await closed;
  }
}

export default {
  title: 'The console in Chromium, 100 plugins of 10 tools',
  columns: { plugins: 'spawn to all plugins, ms', tools: 'then to all tools, ms', search: 'a search of them, ms' },
  async prepare(scratch) {
    const executablePath = await which('chromium', { nothrow: true });
    if (!executablePath) {
      console.error('\nconsole-open is left out: it needs `chromium` on the PATH.');
      return { servers: [] };
    }
    const project = await createProject(scratch);
    return {
      servers: [tenon(project), tenon(project, { emptyCache: true })],
      // A new browser has nothing cached. Its own start is not timed.
      async measure(server) {
        const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
        try {
          return await openConsole(await browser.newPage(), server);
        } finally {
          await browser.close();
        }
      },
    };
  },
};
