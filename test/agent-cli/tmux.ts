import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CLI } from '../support/sandbox.js';

/** A shell in a terminal of its own, in a sandbox's project, with `tenon` as a command. */
export function openTerminal({ root, project, env, write }, { columns = 80 } = {}) {
  write(root, { shrc: `PS1='$ '\ntenon() { '${process.execPath}' '${CLI}' "$@"; echo "exit $?"; }\n` });
  const options = { cwd: project, env: { ...env, LC_ALL: 'C.UTF-8', ENV: join(root, 'shrc') }, encoding: 'utf8' };
  const tmux = (...args) => execFileSync('tmux', ['-S', join(root, 'tmux'), '-f', '/dev/null', ...args], options);
  tmux('new-session', '-d', '-x', String(columns), '-y', '100', 'sh', '-i');
  onTestFinished(() => void tmux('kill-server'));

  const screen = () => tmux('capture-pane', '-p').trimEnd();
  const type = (text) => tmux('send-keys', '-l', text);
  const press = (key) => tmux('send-keys', key);
  return {
    screen,
    type,
    press,
    enter(text) {
      type(text);
      press('Enter');
    },
    paste(text, { isMarked = true } = {}) {
      tmux('set-buffer', text);
      tmux('paste-buffer', ...(isMarked ? ['-p'] : []));
    },
    shows: (pattern) => expect.poll(screen, { timeout: 30_000 }).toMatch(pattern),
  };
}
