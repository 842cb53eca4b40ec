import { linkSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startHost } from '../support/host.js';
import { pluginSource, sandbox } from '../support/sandbox.js';

test('a further hard link to a file, as pnpm makes, is no change to it, and an edit is', async () => {
  const box = sandbox();
  const entry = join(box.userPlugin('linked', pluginSource('')), 'index.js');
  linkSync(entry, join(box.root, 'store'));
  const host = await startHost({ home: box.home });
  const before = statSync(entry).ctimeMs;
  for (let link = 0; statSync(entry).ctimeMs === before; link++) linkSync(entry, join(box.root, `project-${link}`));
  expect((await host.reload()).replaced).toEqual([]);

  writeFileSync(entry, pluginSource("title: 'Edited'"));
  expect((await host.reload()).replaced).toEqual(['linked']);
});
