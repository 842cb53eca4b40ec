import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// This suite needs Chromium, so `.ci/run` runs it and `npm test` does not.
export default defineConfig({
  test: {
    root: fileURLToPath(new URL('.', import.meta.url)),
    include: ['*.chromium.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
