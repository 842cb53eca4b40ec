import { join } from 'node:path';
import { nodeVersionProblem } from './node-version.js';
import { pnpm } from './pnpm.js';
import { whenChanged } from './when-changed.js';
import { packagesIn, root } from './workspace.js';

const BUILD_SETTINGS = ['turbo.json', 'tsconfig.json', 'tsconfig.declarations.json', 'tsup.shared.ts', 'scripts'];

const inRoot = (...names) => names.map((name) => join(root, name));
const inEach = (folders, name) => folders.map((folder) => join(folder, name));

function step(name, message, files, args) {
  whenChanged({ stamp: join(root, 'node_modules/.cache/tenon', name), ...files }, () => {
    console.error(message);
    pnpm(args, { quiet: true });
  });
}

/**
 * Installs and builds, if anything has changed. Leaves stdin and stdout to the command that follows.
 * The command is bundled from source, so `commandOnly` can leave out most of the libraries' builds.
 */
export function setUp({ commandOnly = false } = {}) {
  const problem = nodeVersionProblem(process.versions.node);
  if (problem) {
    console.error(problem);
    process.exit(1);
  }
  if (process.env.TENON_SKIP_SETUP === '1') return;

  const packages = packagesIn('packages');
  const projects = [root, ...packages, ...packagesIn('examples'), ...inRoot('bench', 'test')];
  const dependencies = [...inRoot('pnpm-lock.yaml', 'pnpm-workspace.yaml'), ...inEach(projects, 'package.json')];
  const sources = [...dependencies, ...packages, ...inRoot(...BUILD_SETTINGS)];

  step(
    'install',
    'Installing dependencies…',
    { inputs: dependencies, outputs: inEach(projects, 'node_modules/.bin') },
    // With no terminal to ask at, pnpm would refuse to replace a node_modules that npm made.
    ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'],
  );
  const [name, built, filter] = commandOnly
    ? ['build-command', inRoot('packages/cli'), ['--filter=@tenon/cli']]
    : ['build', packages, []];
  step(name, 'Building Tenon…', { inputs: sources, outputs: inEach(built, 'dist') }, ['run', 'build', ...filter]);
}

/** The benchmark's peers are a workspace of their own, which nothing else needs. */
export function installPeers() {
  if (process.env.TENON_SKIP_SETUP === '1') return;
  const inPeers = (...names) => inRoot(...names.map((name) => `bench/peers/${name}`));
  step(
    'install-peers',
    'Installing the peers…',
    { inputs: inPeers('package.json', 'pnpm-lock.yaml'), outputs: inPeers('node_modules/.bin') },
    ['--dir', 'bench/peers', 'install', '--frozen-lockfile'],
  );
}
