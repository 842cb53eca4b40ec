import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative, sep } from 'node:path';
import { describeThrown, type PackageJson, readPackageJson } from '@tenon/core/internal';
import { error, type Finding, warning } from './finding.js';
import { type Import, isRelative, isScript, localTarget, readModule } from './modules.js';

const CORE = '@tenon/core';
// Compiling drops an import that is unused or brings only types. That one still ties the source to the host.
const CORE_IN_SOURCE = /^\s*(?:import|export)\b[^'"=(;]*['"]@tenon\/core['"/]/m;
const INSTALLED = ['dependencies', 'optionalDependencies', 'peerDependencies'];

/** Follows the imports from a plugin's entry, for those that will fail for users. `packed` is what they get. */
export function checkImports(dir: string, entry: string, packed: string): Finding[] {
  const json = readPackageJson(dir) ?? {};
  const findings = declares(json, INSTALLED, CORE) ? [usesCore('package.json depends on')] : [];
  const files = new Set([entry]);
  for (const file of files) {
    const name = relative(dir, file);
    if (name.startsWith(`..${sep}`) || !existsSync(join(packed, name))) findings.push(notPacked(name));
    if (!isScript(file)) continue;
    try {
      const { imports } = readModule(file);
      if (imports.some(isOfCore) || CORE_IN_SOURCE.test(readFileSync(file, 'utf8'))) {
        findings.push(usesCore(`${name} imports`));
      }
      for (const found of imports.filter((each) => !isOfCore(each))) {
        const target = localTarget(found.specifier, file);
        if (!target) findings.push(...checkDeclared(found, name, json));
        else if (!relative(dir, target).split(sep).includes('node_modules')) files.add(target);
      }
    } catch (thrown) {
      if (!(thrown instanceof SyntaxError)) throw thrown;
      findings.push(error('import_failed', `${name} does not parse: ${describeThrown(thrown)}`, 'Correct the syntax.'));
    }
  }
  return findings;
}

const packageOf = (specifier: string) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

const isOfCore = ({ specifier }: Import) => packageOf(specifier) === CORE;

const declares = (json: PackageJson, sections: string[], name: string) =>
  sections.some((section) => Object.hasOwn(Object(json[section]), name));

function checkDeclared({ specifier, form }: Import, file: string, json: PackageJson): Finding[] {
  if (specifier === '@tenon/sdk' || isBuiltin(specifier) || isRelative(specifier) || /^(#|\w+:)/.test(specifier)) {
    return [];
  }
  const name = packageOf(specifier);
  if (name === json.name || declares(json, INSTALLED, name)) return [];
  if (declares(json, ['devDependencies'], name)) {
    const message = `${file} imports ${name}, which is only a devDependency, so users will not have it`;
    return [error('imports_dev_dependency', message, `Move it to "dependencies": npm install --save-prod ${name}`)];
  }
  // Bundled libraries often try for a package that they can do without.
  const finding = form === 'static' ? error : warning;
  const message = `${file} imports ${name}, which package.json does not list`;
  return [finding('imports_undeclared', message, `Add it: npm install ${name}`)];
}

const usesCore = (subject: string) =>
  error(
    'imports_core',
    `${subject} ${CORE}, which is the host's own code`,
    'Import only @tenon/sdk, and reach the host through `ctx`. Tests can use @tenon/testing.',
  );

export const notPacked = (name: string): Finding =>
  error(
    'not_packed',
    `The plugin needs ${name}, and its tarball leaves that out`,
    'Keep it inside the package, add it to "files" in package.json, and see that no .npmignore hides it.',
  );
