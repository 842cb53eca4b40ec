import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entriesUnder, filesUnder } from './files.js';
import { addSamples, FORMATS, formatOf, unsampledIn } from './formats.js';
import { report, sized } from './size.js';
import { tour } from './tour.js';

// Every way to quote or escape a credential leaves these letters as they are. An index may change their case.
const MARK = 'Canary7f3a9c1e';
const SECRETS = sized(
  [`tok_${MARK}`],
  [`tok_${MARK}`, `${MARK} "it's" a\\b/é+%41&$'\``, `${MARK}${'0123456789'.repeat(15)}`],
);

test.each(SECRETS)(
  'the credential %s passes through every feature, and is found only in its file',
  { timeout: 600_000 },
  async (secret) => {
    const { box, heard } = await tour(MARK, secret);
    const entries = entriesUnder(box.root).filter(({ path }) => path !== 'tenon-home/credentials.json');
    const stored = entries.map(({ path, isFile }) => [
      path,
      `${path} ${isFile ? readFileSync(join(box.root, path), 'latin1') : ''}`,
    ]);
    const leaks = [...heard, ...stored].flatMap(([where, text]) => {
      // A message that quotes only the start of a credential leaks too.
      const at = text.toLowerCase().indexOf(MARK.slice(0, 8).toLowerCase());
      return at < 0 ? [] : `${where}: ${text.slice(Math.max(0, at - 100), at + 40)}`;
    });
    expect.soft(leaks.length, [...new Set(leaks)].join('\n')).toBe(0);

    // It did get there.
    const masked = [...heard, ...stored]
      .flatMap(([where, text]) => (text.includes('[masked]') ? where : []))
      .join('\n');
    for (const place of 'stdio,HTTP,tenon hook,tenon run,the model,the webhook,the console,the log of serve,manifest.json,approvals.json,cache/catalogue/,sessions/,results/,audit-,notes/'.split(
      ',',
    )) {
      expect.soft(masked.includes(place), place).toBe(true);
    }
    expect(readFileSync(join(box.home, 'credentials.json'), 'utf8').split(MARK)).toHaveLength(5);

    // The same home shows that Tenon writes no format but those that have samples.
    const files = filesUnder(box.home);
    expect.soft(files.filter((path) => !formatOf(path))).toEqual([]);
    expect.soft(Object.keys(FORMATS).filter((format) => !files.some((path) => formatOf(path) === format))).toEqual([]);
    if (process.env.TENON_ADD_SAMPLES) addSamples(box);
    expect.soft(unsampledIn(box.home)).toEqual([]);
    report('canary', {
      outputs: heard.length,
      files: entries.filter(({ isFile }) => isFile).length,
      leaks: leaks.length,
    });
  },
);
