import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesUnder } from './files.js';

export const SAMPLES = fileURLToPath(new URL('samples', import.meta.url));
/** What stands in the samples for the folder that they were written in. */
export const SAMPLE_ROOT = '/sample';

/** Each format, by its name in the manual, and the paths in a home that have it. */
export const FORMATS = {
  ...Object.fromEntries(
    'config credentials reload trust license team http-token disconnect guards approvals manifest installs'
      .split(' ')
      .map((name) => [`${name}.json`, new RegExp(`^${name}\\.json$`)]),
  ),
  'installed/COPY/.source.json': /^installed\/[^/]+\/\.source\.json$/,
  'hooks/called/CLIENT': /^hooks\/called\/[^/]+$/,
  'hooks/answers/': /^hooks\/answers\/\w+\.json$/,
  'sessions/ID.jsonl': /^sessions\/[\w-]+\.jsonl$/,
  'data/PLUGIN/audit-N.jsonl': /^data\/[^/]+\/audit-\d+\.jsonl$/,
  'data/PLUGIN/notes/': /^data\/[^/]+\/notes\/.*\.md$/,
  'stores/PLUGIN/': /^stores\/[^/]+\/[^/]+\.json$/,
  'cache/plugins/PLUGIN/index-1.bin': /^cache\/plugins\/[^/]+\/index-1\.bin$/,
  'cache/token-costs.json': /^cache\/token-costs\.json$/,
  'cache/catalogue/': /^cache\/catalogue\/[^/]+\.json$/,
  'results/CALL.txt': /^results\/[^/]+\.txt$/,
};

/** What is in no format of Tenon's: plugins' own files, V8's compiled code, and empty files. */
export const NOT_OURS = {
  'plugins/': /^plugins\//,
  'installed/COPY/NAME/': /^installed\/[^/]+\/[^.]/,
  'removed/': /^removed\//,
  'data/PLUGIN/': undefined,
  'projects/PROJECT/PLUGIN/': undefined,
  'cache/plugins/PLUGIN/': undefined,
  'cache/code/': /^cache\/code\//,
  'hooks/called/CLIENT.server': undefined,
  'spent-approvals/': /^spent-approvals\//,
};

export const formatOf = (path) =>
  Object.entries({ ...FORMATS, ...NOT_OURS }).find(([, pattern]) => pattern?.test(path))?.[0];

/** Keeps one file of each format that has no sample yet. Older samples stay: they are what users have on disk. */
export function addSamples({ home, root }) {
  const sampled = new Set(filesUnder(SAMPLES).map(formatOf));
  const places = [
    [root, SAMPLE_ROOT],
    [fileURLToPath(new URL('../..', import.meta.url)), '/tenon/'],
    [process.execPath, 'node'],
  ];
  for (const path of filesUnder(home).filter((file) => !file.includes('/filler/'))) {
    const format = formatOf(path);
    if (!(format in FORMATS) || sampled.has(format)) continue;
    sampled.add(format);
    const sample = join(SAMPLES, path);
    cpSync(join(home, path), sample);
    if (path.endsWith('.bin')) continue;
    writeFileSync(
      sample,
      places.reduce((text, [real, shown]) => text.replaceAll(real, shown), readFileSync(sample, 'utf8')),
    );
  }
}
