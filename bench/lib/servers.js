import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const TENON = fileURLToPath(new URL('../node_modules/@tenon/cli/bin/tenon.js', import.meta.url));

/** Each is a folder of peers/, with a program for each transport. `peer: false` keeps one from being a reference. */
const OTHERS = [
  { label: 'mcp-sdk-1', eras: [2025] },
  { label: 'mcp-sdk-2', eras: [2025, 2026] },
  { label: 'mcp-sdk-2-low-level', eras: [2025, 2026] },
  { label: 'fastmcp', eras: [2025] },
  { label: 'tmcp', eras: [2025, 2026] },
  { label: 'bare-node', eras: [2025, 2026], peer: false },
];

/** A new home for Tenon. It is the temp folder too, so that a run leaves nothing elsewhere. */
export function newHomeEnv(project) {
  const home = mkdtempSync(join(project.folder, '.home-'));
  return { TENON_HOME: home, HOME: home, USERPROFILE: home, TMPDIR: home, TEMP: home };
}

/** The built command with its default settings. With `emptyCache`, every launch is its first. */
export function tenon(project, { emptyCache = false } = {}) {
  const lastingHome = emptyCache ? undefined : newHomeEnv(project);
  return {
    label: emptyCache ? 'tenon-empty-cache' : 'tenon',
    eras: [2025, 2026],
    launch(address) {
      const http = address ? ['--http', '--port', String(address.port), '--json'] : [];
      const env = { ...(lastingHome ?? newHomeEnv(project)), TENON_TOKEN: address?.token };
      return { args: [TENON, 'serve', '--trust', ...http], cwd: project.folder, env };
    },
  };
}

/** The other servers that have this transport. They serve the tools of the project in their working folder. */
export const peers = (project, transport = 'stdio') =>
  OTHERS.flatMap((other) => {
    const program = fileURLToPath(new URL(`../peers/${other.label}/${transport}.js`, import.meta.url));
    const launch = ({ port, token } = {}) => ({
      args: [program],
      cwd: project.folder,
      env: { PORT: port, TOKEN: token },
    });
    return existsSync(program) ? { peer: true, foreign: true, ...other, launch } : [];
  });
