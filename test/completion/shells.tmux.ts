import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { openTerminal } from '../agent-cli/tmux.js';
import { CLI } from '../support/sandbox.js';
import { withNotes } from './helpers.js';

// Each has the line that the manual gives, twice, as when the file is read again.
const SHELLS = [
  ['bash', 'bash --norc', 'eval "$(tenon completion bash)"'],
  ['zsh', 'zsh -f', 'autoload compinit; compinit -u; source <(tenon completion zsh)'],
];

test.each(SHELLS)('Tab completes in %s, and runs nothing that is typed', async (_, start, setUp) => {
  const box = withNotes();
  const bin = box.write('bin', { tenon: `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n` });
  chmodSync(join(bin, 'tenon'), 0o755);
  box.env.PATH = bin + delimiter + box.env.PATH;
  box.write(box.project, { 'archive.zip': '' });
  const { enter, type, press, shows, screen } = openTerminal(box, { columns: 200 });
  enter(`clear; HISTFILE= PS1='> ' ${start}`);
  await shows(/^>$/);
  enter(`${setUp}; ${setUp}; echo ready`);
  await shows(/echo ready\nready\n>$/);

  for (const [typed, completed] of [
    ['plu', 'plugin'],
    ['call fi', 'call find_notes'],
    ['plugin info @ac', 'plugin info @acme/notes'],
    ['notes export html --sort-by=da', 'notes export html --sort-by=date'],
    ['plugin install arc', 'plugin install archive.zip'],
    ['run $(touch typed) --max', 'run $(touch typed) --max-steps'],
  ]) {
    type(`tenon ${typed}`);
    press('Tab');
    await expect.poll(() => screen().split('\n').at(-1), { timeout: 30_000 }).toBe(`> tenon ${completed}`);
    press('C-u');
  }
  expect(existsSync(join(box.project, 'typed'))).toBe(false);
});
