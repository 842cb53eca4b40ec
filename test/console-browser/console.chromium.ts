import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { create as createTar } from 'tar';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { addPlugin, expectAccessible, fixture, launchChromium, openTab, settled } from './support.js';

// One console and one tab serve all the tests, which run in order, as one person's visit.
const endings = [];
const box = sandbox({ bundled: true, onEnd: (end) => endings.push(end) });
let served, url, browser, page, faults;

const WAIT_FOR_GO = `while (!process.getBuiltinModule('node:fs').existsSync(${JSON.stringify(join(box.root, 'go'))})) {
    await new Promise((resolve) => setTimeout(resolve, 20));
}`;

beforeAll(async () => {
  for (const name of ['notes', 'deploy', 'policy', 'reports', 'ledger']) addPlugin(box, name);

  box.userConfig({ initTimeoutMs: 120_000 });
  // Listing writes the manifest file. The host then cannot start until a new plugin has been imported.
  [browser] = await Promise.all([launchChromium(), box.tenon(['plugin', 'list'])]);
  box.userPlugin('slow', pluginSource('', WAIT_FOR_GO));
  served = box.start(['console', '--json']);
  await once(served.child.stdout, 'data');
  ({ url } = JSON.parse(served.output.stdout));
  ({ page, faults } = await openTab(browser, url));
});

afterEach(() => expect(faults.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  for (const end of endings.reverse()) end();
});

const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const link = (name) => page.getByRole('link', { name, exact: true });
const field = (label) => page.getByLabel(label, { exact: true });
const heading = (name) => page.getByRole('heading', { name, exact: true });
const card = (name) => page.getByRole('article').filter({ has: heading(name) });
const panel = (title) => page.locator('.panel').filter({ has: heading(title) });
const dialog = () => page.getByRole('dialog').last();
const see = (text, within = page) => within.getByText(text).first().waitFor();
const textsOf = async (locator) => (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
const projectButton = () => button('Project project');
const focused = () => page.locator(':focus');

async function visit(path) {
  await page.goto(new URL(`#/${path}`, url).href);
  // A render follows the change of address by a moment.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await settled(page);
}

async function output() {
  return JSON.parse(await panel('Result').locator('pre').innerText());
}

describe('opening', () => {
  test('paints from the manifest while the host starts, and then goes live', async () => {
    await link('Plugins').click();
    await see('Active', card('Notes'));
    await see(/^Starting$/);

    box.write('.', { go: '' });
    await see(/^Live$/);
    await see('Notes kept: 3', card('Notes'));
  });

  test('takes the token out of the address, and keeps it over a reload', async () => {
    expect(page.url()).not.toContain('token');
    await page.reload();
    await see(/^Live$/);
  });

  test('tells a tab with no token what to do, and lets it in once the address is pasted', async () => {
    const other = await openTab(browser, new URL('/', url).href);
    await see('This tab has no access', other.page);
    await other.page.goto(url);
    await see(/^Live$/, other.page);
    await other.page.close();
  });
});

describe('plugins', () => {
  test('are grouped, searched from the keyboard and filtered by category', async () => {
    const group = page.locator('section').filter({ has: heading('Project management') });
    expect(await textsOf(group.locator('h3'))).toEqual(['Notes']);
    const shown = () => textsOf(page.locator('article h3'));

    await page.keyboard.press('/');
    await page.keyboard.type('NOTEBOOK');
    await expect.poll(shown).toEqual(['Notes', 'Ledger import']);
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    await expect.poll(shown).toEqual(['Notes']);
    await field('Export').check();
    await see('No plugin matches');

    await field('All').check();
    await field('Search plugins').fill('');
  });

  test('one that is skipped shows its cause and fix, on its card and on the dashboard', async () => {
    for (const text of ['Skipped', 'LEDGER_FILE, which is not set', 'Set it to the path'])
      await see(text, card('Ledger import'));
    await visit('');
    await see('Set it to the path', panel('Needs attention'));
  });

  test('a locked one asks for an upgrade, and has no page and no tool', async () => {
    await visit('plugins');
    for (const text of ['Locked', 'Upgrade to unlock', 'tenon license activate']) await see(text, card('Reports'));
    expect(await link('Weekly report').count()).toBe(0);
    await visit('tools');
    await link('find_notes').waitFor();
    expect(await link('make_report').count()).toBe(0);
  });

  test('the switch disables one, with its page and its dependant, and a change from outside shows live', async () => {
    await visit('plugins');
    await card('Notes').getByRole('switch').press('Space');
    await see('Disabled', card('Notes'));
    await see('notes', card('Ledger import').locator('.notice'));
    expect(await link('Notebook').count()).toBe(0);
    expect(box.readJson(box.home, 'config.json').plugins.notes.enabled).toBe(false);

    await box.tenon(['plugin', 'enable', 'notes']);
    await link('Notebook').waitFor();
    expect(await card('Notes').getByRole('switch').isChecked()).toBe(true);
  });

  test('a badge loads only once it is on screen', async () => {
    const tab = await openTab(browser, url);
    await tab.page.setViewportSize({ width: 1280, height: 200 });
    await tab.page.goto(new URL('#/plugins', url).href);
    const badge = tab.page.locator('.badge-slot');
    await badge.waitFor({ state: 'attached' });
    const loads = [];
    tab.page.on('request', (request) => request.url().endsWith('/api/widget') && loads.push(request));
    // Long enough for the page to have asked, as it has had an answer since.
    await Promise.all([tab.page.waitForResponse(/api\/reload/), button('Reload', tab.page).click()]);
    expect([await badge.textContent(), loads.length]).toEqual(['', 0]);
    await badge.evaluate((slot) => slot.scrollIntoView({ block: 'center' }));
    await see('Notes kept: 3', badge);
    await tab.page.close();
  });

  test('Reload reports what it finds', async () => {
    await button('Reload').click();
    await see('Nothing had changed');
  });
});

describe('installing', () => {
  const files = (name) => ({
    'package.json': JSON.stringify({ name, version: '1.0.0', type: 'module', plugin: { entry: './index.js' } }),
    'index.js': pluginSource(`tools: [${toolSource('greet')}]`),
  });

  test('takes a URL, after saying what was wrong with a bad source', async () => {
    box.write('packed/package', files('greeter'));
    const file = join(box.root, 'greeter.tgz');
    await createTar({ file, gzip: true, cwd: join(box.root, 'packed') }, ['package']);
    const server = createServer((_, response) => response.end(readFileSync(file)));
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');

    await button('Install').click();
    await field('Source').fill(join(box.root, 'nowhere'));
    await page.keyboard.press('Enter');
    await see('nowhere', dialog().getByRole('alert'));
    await expectAccessible(page);

    await field('Source').fill(`http://127.0.0.1:${server.address().port}/greeter.tgz`);
    await page.keyboard.press('Enter');
    await see('Installed greeter 1.0.0.');
    await page.keyboard.press('Escape');
    await see('Active', card('greeter'));
  });

  test('takes a dropped zip, and asks before it replaces a plugin from another source', async () => {
    const zip = zipSync(
      Object.fromEntries(Object.entries(files('greeter')).map(([name, text]) => [name, strToU8(text)])),
    );
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'greeter.zip'));
      return transfer;
    }, Array.from(zip));
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await see('greeter.zip', dialog());
    await button('Install', dialog()).click();
    await see('Replace greeter?');
    await button('Replace').click();
    await see('in place of 1.0.0');
    await button('Open').click();
    await link('greet').waitFor();
  });

  test('is undone by Uninstall', async () => {
    await button('Uninstall').click();
    await button('Uninstall', dialog()).click();
    await see('Uninstalled greeter.');
    await card('Notes').waitFor();
    await card('greeter').waitFor({ state: 'detached' });
    expect(existsSync(join(box.home, 'plugins/greeter'))).toBe(false);
  });
});

describe('settings', () => {
  const SECRET = 'a-secret-for-notes';
  const stored = () => box.readJson(box.home, 'config.json').plugins.notes.settings;

  test('are checked in the page, and then by the plugin, with each error at its field', async () => {
    await visit('plugins/notes');
    await field('Token').fill('short');
    await field('Page size').fill('500');
    await button('Add to Tags').click();
    await button('Save').click();
    for (const text of ['Enter at least 8 characters.', 'Enter 100 or less.', 'This is required.']) await see(text);
    await field('Token').and(focused()).waitFor();
    expect(await focused().evaluate((box) => getComputedStyle(box).webkitTextSecurity)).toBe('disc');
    await expectAccessible(page);

    await field('Token').fill(`${SECRET}\n`);
    await field('Page size').fill('5x');
    await see('Enter a number.');
    await field('Page size').fill('50');
    await page.getByRole('textbox', { name: 'Tags 1' }).fill('team');
    await field('Signature').fill('LOUD');
    await button('Save').click();
    await see('must not shout');
    expect(await field('Signature').getAttribute('aria-invalid')).toBe('true');
    expect(stored()).toBeUndefined();
  });

  test('are stored where they belong, and a credential never comes back', async () => {
    await field('Signature').fill('');
    await field('Order').selectOption('oldest');
    await field('Show drafts').click();
    await field('Notebook').fill('shop');
    await page.keyboard.press('Enter');
    await see('This project is not trusted, so its own values do not count.');
    await projectButton().click();
    await button('Trust').click();
    await button('Trust', page.getByRole('dialog', { name: 'Trust this project?' })).click();
    await see('The current project is trusted.');
    await page.keyboard.press('Escape');
    await button('Save').click();
    await see('Settings saved.');
    expect(stored()).toEqual({ pageSize: 50, order: 'oldest', showDrafts: true, tags: ['team'] });
    expect(box.readJson(box.project, '.tenon/config.json').plugins.notes.settings).toEqual({ notebook: 'shop' });
    expect(readFileSync(join(box.home, 'credentials.json'), 'utf8')).toContain(JSON.stringify(SECRET));
    expect(await field('Token').inputValue()).toBe('');

    // Not a reload: the page may still be asking for what it saved, and the body of that answer would go with it.
    const address = page.url();
    await page.goto('about:blank');
    const [response] = await Promise.all([page.waitForResponse(/api\/settings/), page.goto(address)]);
    expect(await response.text()).not.toContain(SECRET);
    await page.getByText('Stored', { exact: true }).waitFor();
    expect(await field('Page size').inputValue()).toBe('50');
  });

  test('go back to their defaults when emptied, and keep a credential until it is removed', async () => {
    await field('Page size').fill('');
    await button('Save').click();
    await see('Settings saved.');
    expect(stored()).not.toHaveProperty('pageSize');
    const credentials = () => readFileSync(join(box.home, 'credentials.json'), 'utf8');
    expect(credentials()).toContain(SECRET);

    const key = `-----BEGIN KEY-----\n${SECRET}\n-----END KEY-----\n`;
    await field('Token').fill(key);
    await button('Save').click();
    await expect.poll(credentials).toContain(JSON.stringify(key));
    await expect.poll(() => field('Token').inputValue()).toBe('');

    await button('Remove').click();
    await button('Save').click();
    await expect.poll(credentials).not.toContain(SECRET);
  });

  test('can be changed while the plugin is disabled, on request', async () => {
    await field('Enable Notes').click();
    await button('Show its settings').click();
    await field('Page size').fill('20');
    await button('Save').click();
    await expect.poll(() => stored().pageSize).toBe(20);
    await field('Enable Notes').click();
    await see(/^Active$/);
  });
});

describe('the playground', () => {
  const path = async () =>
    (await textsOf(panel('Path through the hooks').getByRole('listitem'))).map((step) =>
      step.replace(/<?[\d.]+ m?s$/, 'TIME'),
    );

  test('finds a tool, fills in its form and calls it, all by keyboard', async () => {
    await visit('tools');
    await page.keyboard.press('/');
    await page.keyboard.type('mention');
    await see('1 tool');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await field('Word').waitFor();
    for (const _ of ['the link to its plugin', 'the first field']) await page.keyboard.press('Tab');
    await page.keyboard.type('sqlite');
    await page.keyboard.press('Enter');
    expect(await output()).toEqual({ input: { word: 'sqlite', limit: 10 }, found: ['Why we chose SQLite'] });
  });

  test('checks nested fields, and shares its input with the JSON view', async () => {
    await field('After').fill('soon');
    await button('Run').click();
    await page.locator('.field-error').waitFor();
    await field('After').fill('2026-01-31');
    await field('JSON').check();
    expect(JSON.parse(await field('Input as JSON').inputValue())).toEqual({
      word: 'sqlite',
      written: { after: '2026-01-31' },
    });

    await field('Input as JSON').fill('{"word":');
    await button('Run').click();
    await see('This is not JSON');
    await field('Input as JSON').fill('{"limit": 2}');
    await page.keyboard.press('Control+Enter');
    await see('Invalid input', panel('Result'));
    await field('Form').check();
    expect(await field('Limit').inputValue()).toBe('2');
  });

  test("shows a guard's ask with the input that will run, and then each hook's verdict and time", async () => {
    await visit('tools/deploy_site');
    await field('Stage').selectOption('live');
    await field('Branch').fill('master');
    await button('Run').click();
    await see('Release policy: This goes to the live site.', dialog());
    await see('"branch": "main"', dialog());
    await expectAccessible(page);
    await button('Allow').click();
    await see('Deployed main to live.');
    expect(await path()).toEqual([
      'Release policy onToolInput Rewrite TIME',
      'Guard onToolCall Allow TIME',
      'Release policy onToolCall Ask TIME',
      'The tool Called',
      'Release policy onToolResult Allow TIME',
    ]);
    await expectAccessible(page);
  });

  test('spells out hidden characters in an ask, and takes a bare Enter for a no', async () => {
    await field('Branch').fill('ma\u202ein');
    await page.keyboard.press('Enter');
    await see('"ma\\u202ein"', dialog());
    await page.keyboard.press('Enter');
    await see('Denied', panel('Result'));
    expect((await path()).at(-1)).toBe('The tool Not called');
    expect(await focused().inputValue()).toBe('ma\u202ein');
  });

  test('shows who denied a call, and why', async () => {
    await field('Branch').fill('draft');
    await button('Run').click();
    await see('Drafts never ship.', panel('Result'));
    expect((await path()).slice(-2)).toEqual(['Release policy onToolCall Deny TIME', 'The tool Not called']);
  });

  test("answers a tool's question, shows progress, cancels, and draws an image", async () => {
    await visit('tools/roll_back');
    await button('Run').click();
    await field('Releases').fill('2');
    await page.keyboard.press('Enter');
    await see('Went back 2.');

    await visit('tools/follow_build');
    await button('Run').click();
    await see('Compiling');
    await button('Cancel').click();
    await see('Cancelled', panel('Result'));

    await visit('tools/preview_site');
    await button('Run').click();
    await page.locator('canvas[width="1"]').waitFor();
  });
});

describe('hooks and requirements', () => {
  test('the hooks are listed in the order in which they run', async () => {
    await visit('hooks');
    expect(await textsOf(page.getByRole('list', { name: 'onToolCall' }).getByRole('listitem'))).toEqual([
      '1 Guard every tool',
      '2 Release policy deploy_*',
    ]);
  });

  test('the graph puts each plugin before what it needs, and the list gives the fix', async () => {
    await visit('requirements');
    const left = async (name) => (await page.locator('.node', { hasText: name }).boundingBox()).x;
    expect(await left('Ledger import')).toBeLessThan(await left('Notes'));
    expect(await left('Notes')).toBeLessThan(await left('Release policy'));
    expect(await page.locator('.edge').count()).toBe(4);
    expect(await textsOf(panel('List').getByRole('listitem'))).toContain(
      'Ledger import needs env LEDGER_FILE Set it to the path of your ledger. Unmet',
    );
  });
});

describe("a plugin's ui", () => {
  test('fills the slots of the dashboard and of its own page', async () => {
    await visit('');
    await see('On-call handover', panel('Latest'));
    await visit('plugins/notes');
    await see('in this notebook', panel('Notes kept'));
    await button('New note').waitFor();
  });

  test('adds a page with a stat, a table, a chart and Markdown', async () => {
    await link('Notebook').click();
    await see('1,201', panel('All notes'));
    await see('2 Mar 2026, 08:30:00', panel('All notes'));
    expect(await panel('Help').locator('p').first().innerText()).toBe('Keep them short & link to the guide.');
    expect(await link('the guide').getAttribute('href')).toBe('https://example.com/guide');
    expect(await textsOf(panel('Help').locator('h3, strong, li, td'))).toEqual([
      'Writing notes',
      'short',
      'One topic a note',
      'Tag it with #team',
      'n',
      'a new note',
    ]);

    await panel('Edits a day').locator('circle').nth(9).waitFor();
    await panel('Edits a day').getByText('Figures', { exact: true }).click();
    await expect.poll(() => textsOf(panel('Edits a day').getByRole('row'))).toContain('4 Mar 14 3');
  });

  test('runs a widget that is not read-only on a click, and not before', async () => {
    await button('Run recount').click();
    await see('1 rebuilt', panel('Index'));
  });

  test('has actions that ask for input or a yes, and then refresh the widgets', async () => {
    const kept = () => panel('Notes kept').locator('.stat').innerText();
    await button('New note').click();
    await field('Title').fill('x');
    await page.keyboard.press('Enter');
    await see('Enter at least 3 characters.');
    await field('Title').fill('Standup');
    await page.keyboard.press('Enter');
    await see('Added note 4.');
    await expect.poll(kept).toBe('4');

    await button('Delete newest').click();
    await see('It cannot be restored.');
    await page.keyboard.press('Escape');
    await button('Delete newest').click();
    await button('Yes, go on').click();
    await see('Deleted "Standup".');
    await expect.poll(kept).toBe('3');
  });

  test('is how the audit log shows the calls and denials so far', async () => {
    await link('Activity').click();
    await expect.poll(() => panel('Denied').locator('.stat').innerText()).toBe('2');
    await panel('Calls and denials').getByRole('img').waitFor();
    await see('denied', panel('Recent calls').getByRole('row').filter({ hasText: 'deploy_site' }));
  });
});

describe('every page', () => {
  test.for([
    '',
    'plugins',
    'plugins/reports',
    'tools',
    'hooks',
    'requirements',
    'pages/notes/notebook',
    'pages/%40tenon%2Fplugin-audit/activity',
  ])('#/%s is accessible in light and dark', async (path) => {
    await visit(path);
    await expectAccessible(page);
  });

  test('fits a narrow window, where the pages are behind a menu', async () => {
    await page.setViewportSize({ width: 360, height: 2400 });
    onTestFinished(() => page.setViewportSize({ width: 1280, height: 900 }));
    for (const path of [
      '',
      'plugins',
      'plugins/notes',
      'tools/find_notes',
      'hooks',
      'requirements',
      'pages/notes/notebook',
    ]) {
      await visit(path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }
    expect(await link('Hooks').count()).toBe(0);
    await button('Menu').click();
    await link('Hooks').click();
    await heading('Hooks').waitFor();
  });

  test("follows the system's theme, unless one is chosen", async () => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
    await button('Theme: system').click();
    expect(await background()).toBe(light);
  });
});

test('markup stays text in every string that a plugin supplies', async () => {
  let seen = '';
  const look = async (last, within = page) => {
    await see(`<img planted src=x>${last}`, within);
    seen += await page.evaluate(() => {
      const hints = [...document.querySelectorAll('[title], [placeholder]')].map((own) => own.title || own.placeholder);
      const texts = [...document.body.querySelectorAll('*')].map(({ childNodes }) =>
        [...childNodes].map(({ data = '\n' }) => data).join(''),
      );
      return [...texts, ...hints, ''].join('\n');
    });
  };
  addPlugin(box, 'markup');
  box.write(join(box.home, 'plugins/markup'), {
    'skills/marked.md': '---\nname: marked\ndescription: <img planted src=x>skill\n---\nText.',
  });
  box.userPlugin('thrower', `throw new Error('<img planted src=x>thrown');`);

  await visit('plugins');
  await button('Reload').click();
  await look('thrown');
  // A badge loads only on screen.
  await page.locator('main a[href$="plugins/markup"]').first().scrollIntoViewIfNeeded();
  await look('value');
  await visit('plugins/thrower');
  await look('thrown');
  for (const [path, last] of [
    ['', 'value'],
    ['hooks', 'glob'],
    ['requirements', 'hint'],
    ['plugins/markup', 'skill'],
  ]) {
    await visit(path);
    await look(last);
  }
  await field('<img planted src=x>setting').fill('no');
  await button('Save').click();
  await look('refusal');

  await visit('tools/marked_call');
  await button('Run').click();
  await look('reason');
  await button('Allow').click();
  await look('question-help');
  await button('Answer').click();
  await look('result');

  await visit('pages/markup/all');
  await button('<img planted src=x>action').click();
  await look('confirm');
  await button('Yes, go on').click();
  await look('progress');
  await button('Cancel').click();
  await button('Close').click();

  const names = [...readFileSync(fixture('markup'), 'utf8').matchAll(/\bm\('(.+?)'\)/g)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !new RegExp(`<img planted src=x>${name}(?![\\w-])`).test(seen))).toEqual([]);
  const markdown = panel('markdown');
  await see('<script planted>', markdown);
  expect(await markdown.locator('a').evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    'https://example.com/picture.png',
  ]);
});

test('switching project lists its plugins, which run only once it is trusted', async () => {
  const other = box.write('other', { 'package.json': { name: 'other', dependencies: { local: '1.0.0' } } });
  box.pluginAt(join(other, 'node_modules/local'), 'local', pluginSource('', box.mark('imported')));
  await visit('plugins');
  await projectButton().click();
  await field('Folder').fill(other);
  await page.keyboard.press('Enter');
  await see('Untrusted', card('local'));
  expect(box.takeMarks()).toEqual([]);

  await button('Trust this project').click();
  await button('Trust', dialog()).click();
  await see('Active', card('local'));
});

describe('the connection', () => {
  test('is made again after it was lost', async () => {
    await page.route('**/api/events', (route) => route.abort());
    await page.reload();
    await see('The connection to Tenon is lost');
    await page.unroute('**/api/events');
    await see(/^Live$/);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('is said to be lost when the console stops, and what was typed stays', async () => {
    await visit('plugins/notes');
    await field('Signature').fill('Half a thought');
    served.child.kill('SIGINT');
    await see('The connection to Tenon is lost');
    await see(/^Offline$/);
    await button('Save').click();
    await see('The console did not answer.');
    expect(await field('Signature').inputValue()).toBe('Half a thought');
  });
});
