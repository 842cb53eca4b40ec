import { join, resolve } from 'node:path';
import type { Problem } from '@tenon/sdk';
import { SDK_VERSION } from '@tenon/sdk/host';
import * as v from 'valibot';
import { fail, problem, problemOf } from '../problems.js';
import { requirementList } from '../requirements/format.js';
import { isRange, satisfies } from '../requirements/versions.js';
import { isFile, isInside, realPathOf } from '../support/paths.js';
import { checkShape, closedObject, nonEmptyString } from '../support/shape.js';
import { isRecord } from '../support/values.js';
import { bareCandidate, type Candidate, type PluginSource } from './candidate.js';
import { dependenciesIn, type PackageJson, rangeIn, stringField } from './package-json.js';

const manifestShape = closedObject({
  entry: nonEmptyString,
  kind: v.optional(v.union([nonEmptyString, v.array(nonEmptyString)]), []),
  skills: v.optional(nonEmptyString),
  requirements: v.optional(requirementList, []),
  cache: v.optional(v.boolean(), true),
});

/** `tenon.plugin` is for packages where another tool owns `plugin`. */
export function manifestOf(json: PackageJson): unknown {
  return (isRecord(json.tenon) ? json.tenon.plugin : undefined) ?? json.plugin;
}

/** The range of `@tenon/sdk` that a package names. One that it needs at run time wins over one for development. */
export function sdkRangeOf(json: PackageJson): string | undefined {
  for (const section of ['peerDependencies', 'dependencies', 'optionalDependencies', 'devDependencies']) {
    const ranges = json[section];
    if (isRecord(ranges) && '@tenon/sdk' in ranges) return rangeIn(ranges['@tenon/sdk']);
  }
  return undefined;
}

export interface FoundPackage {
  source: PluginSource;
  place: string;
  dir: string;
  /** The id to use if package.json has no name. */
  fallbackId: string;
  json: PackageJson;
}

/** Reads a package as a plugin. What is wrong with it comes back as the candidate's `fault`. */
export function candidateFrom(found: FoundPackage, manifest = manifestOf(found.json)): Candidate {
  const { json, dir } = found;
  const candidate: Candidate = {
    ...bareCandidate(stringField(json, 'name') ?? found.fallbackId, found.source, found.place),
    dir,
    description: stringField(json, 'description'),
    version: stringField(json, 'version'),
    author: isRecord(json.author) ? stringField(json.author, 'name') : stringField(json, 'author'),
    // Taken before the manifest is checked: these two tell whether a plugin with a bad manifest is a guard.
    kinds: isRecord(manifest) ? [manifest.kind ?? []].flat().filter((kind) => typeof kind === 'string') : [],
    entry:
      isRecord(manifest) && typeof manifest.entry === 'string' ? realPathOf(resolve(dir, manifest.entry)) : undefined,
    dependencies: dependenciesIn(json, ['dependencies', 'peerDependencies']).map(([name]) => name),
    incompatibility: sdkMismatch(sdkRangeOf(json)),
  };
  try {
    const { entry, requirements, cache, skills } = checkManifest(manifest, dir);
    candidate.entryAsDeclared = resolve(dir, entry);
    const skillsDir = resolve(dir, skills ?? 'skills');
    if (!isInside(dir, skillsDir)) {
      fail(
        'manifest_invalid',
        `Its skills, ${skills}, are outside the package`,
        `Point "skills" at a folder in ${dir}.`,
      );
    }
    checkEntry(entry, candidate.entry, dir);
    return { ...candidate, requirements, cacheable: cache, skillsDir, declaresSkills: skills !== undefined };
  } catch (error) {
    return { ...candidate, fault: problemOf(error) };
  }
}

function checkManifest(manifest: unknown, dir: string) {
  const checked = checkShape(manifestShape, manifest, '"plugin"');
  if (!checked.mismatch) return checked.value;
  return fail(
    'manifest_invalid',
    `In the manifest in ${join(dir, 'package.json')}, ${checked.mismatch.message}`,
    'A manifest looks like "plugin": { "entry": "./index.js" }.',
  );
}

function checkEntry(declared: string, real: string | undefined, dir: string): void {
  if (!isInside(dir, real ?? resolve(dir, declared))) {
    fail('manifest_invalid', `Its entry, ${declared}, is outside the package`, `Point "entry" at a file in ${dir}.`);
  }
  if (!real || !isFile(real)) {
    fail(
      'entry_missing',
      `Its entry, ${resolve(dir, declared)}, is not a file`,
      'Build the plugin, or correct "entry" and "files" in its package.json.',
    );
  }
}

// What is not a semver range (`file:`, `workspace:`, a tag) says nothing about versions.
function sdkMismatch(range: string | undefined): Problem | undefined {
  if (range === undefined || range === '*' || !isRange(range) || satisfies(SDK_VERSION, range)) return undefined;
  return problem(
    'sdk_mismatch',
    `It needs @tenon/sdk ${range}, and this Tenon has ${SDK_VERSION}`,
    'Install a version of the plugin, or of Tenon, that matches.',
  );
}
