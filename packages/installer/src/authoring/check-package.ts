import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { readPluginFolder } from '@tenon/core/internal';
import { checkImports, notPacked } from './check-imports.js';
import { error, type Finding } from './finding.js';

/** Compares a plugin's folder with its unpacked tarball, running none of its code. */
export function checkPackage(dir: string, packed: string): Finding[] {
  const { entry, skillsDir, fault } = readPluginFolder(dir);
  if (fault) return [error(fault.code, fault.message, fault.hint)];
  const skills = skillsDir && hasFiles(skillsDir) ? relative(dir, skillsDir) : undefined;
  return [
    ...(entry ? checkImports(dir, entry, packed) : []),
    ...(skills !== undefined && !existsSync(join(packed, skills)) ? [notPacked(skills)] : []),
  ];
}

const hasFiles = (dir: string) => existsSync(dir) && readdirSync(dir).some((name) => !name.startsWith('.'));
