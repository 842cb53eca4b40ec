import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagesIn, root } from '../../scripts/lib/workspace.js';

// On a registry, a relative link leads nowhere.
test.each(packagesIn('packages').map((folder) => basename(folder)))(
  'the README of %s names pages of the manual that exist, and has no relative link',
  (name) => {
    const text = readFileSync(join(root, 'packages', name, 'README.md'), 'utf8');
    expect(text).not.toMatch(/\]\((?!https:)/);
    const pages = text.match(/docs\/[\w-]+\.md/g) ?? [];
    expect(pages).not.toEqual([]);
    expect(pages.filter((page) => !existsSync(join(root, page)))).toEqual([]);
  },
);
