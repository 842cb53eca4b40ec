#!/usr/bin/env node
// An agent lets a call through if its hook ends with any code but 2, so that is how a hook fails, from here on.
const args = process.argv.slice(2);
const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--project');
if (command === 'hook') {
  const exit = process.exit.bind(process);
  process.on('exit', (code) => {
    if (code === 0) return;
    process.exitCode = 2;
    process.stderr.write('Denied by tenon: The hook could not run.\n');
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(signal, () => exit(2));
}

// npm only warns of `engines`, and an agent may start a hook with another Node than the user's shell has.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 26 || (major === 26 && minor < 1)) {
  const found = `${process.execPath} is Node ${process.versions.node}`;
  console.error(`Tenon needs Node 26.1 or later, and ${found}. Install a newer one: https://nodejs.org`);
  process.exit(1);
}

// This folder is CommonJS, so that a run that imports no plugin never starts Node's ES module loader.
require('../dist/loader.cjs').start(command);
