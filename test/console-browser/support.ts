import { cpSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect } from 'vitest';
import which from 'which';

export const fixture = (name) => new URL(`plugins/${name}.js`, import.meta.url);

export const addPlugin = (box, name) => cpSync(fixture(name), join(box.home, 'plugins', name, 'index.js'));

export function launchChromium() {
  // Playwright's own flags turn background networking, sync and component updates off.
  return chromium.launch({ executablePath: which.sync('chromium'), args: ['--disable-gpu', '--disable-quic'] });
}

/** Opens a tab. `faults` gains a line for each thing that no page may ever do. */
export async function openTab(browser, url) {
  const faults = [];
  const page = await browser.newPage({
    locale: 'en-GB',
    timezoneId: 'Asia/Tokyo',
    viewport: { width: 1280, height: 900 },
  });
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(`threw ${error.stack}`));
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`asked for ${request.url()}`);
  });
  await page.exposeFunction('reportFault', (fault) => faults.push(fault));
  await page.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', (event) => reportFault(`broke ${event.violatedDirective}`));
    new MutationObserver(() => {
      if (document.querySelector('[planted]')) reportFault('made an element of markup');
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  return { page, faults };
}

/** Waits until nothing on the page is still loading. */
export async function settled(page) {
  await page.locator('h1').waitFor();
  await page.waitForFunction(() => {
    // A badge loads only on screen.
    document.querySelector('.badge-slot:empty')?.scrollIntoView({ block: 'center' });
    return !document.querySelector('.loading, .badge-slot:empty, .chart:empty');
  });
}

/** Runs axe's rules on what is on screen, in light and in dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })),
      );
    });
    expect(violations, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
