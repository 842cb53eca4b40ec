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

/** What has no sample: plugins' own files, compiled code that fits only one build and Node, and empty files. */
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

/** A file's format and, if it is JSON, its version. */
function editionOf(dir, path) {
  const text = readFileSync(join(dir, path), 'utf8');
  const json = path.endsWith('.json') ? text : path.endsWith('.jsonl') ? text.split('\n')[0] : '{}';
  return `${formatOf(path)} ${JSON.parse(json).version ?? 1}`;
}

/** One file of each format, or version of one, that a home has and the samples lack. */
export function unsampledIn(home) {
  const sampled = filesUnder(SAMPLES).map((path) => editionOf(SAMPLES, path));
  const ours = filesUnder(home).filter((path) => formatOf(path) in FORMATS && !path.includes('/filler/'));
  const editions = new Map(ours.toReversed().map((path) => [editionOf(home, path), path]));
  return [...editions].flatMap(([edition, path]) => (sampled.includes(edition) ? [] : path));
}

/** Keeps a file of each format that has no sample yet. Older samples stay: they are what users have on disk. */
export function addSamples({ home, root }) {
  const places = [
    [root, SAMPLE_ROOT],
    [fileURLToPath(new URL('../..', import.meta.url)), '/tenon/'],
    [process.execPath, 'node'],
  ];
  for (const path of unsampledIn(home)) {
    const sample = join(SAMPLES, path);
    cpSync(join(home, path), sample);
    if (path.endsWith('.bin')) continue;
    writeFileSync(
      sample,
      places.reduce((text, [real, shown]) => text.replaceAll(real, shown), readFileSync(sample, 'utf8')),
    );
  }
}
