import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// This suite needs tmux and zsh, so `.ci/run` runs it and `npm test` does not.
export default defineConfig({
  test: { root: fileURLToPath(new URL('.', import.meta.url)), include: ['*.tmux.ts'], testTimeout: 120_000 },
});
