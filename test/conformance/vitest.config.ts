import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// MCP's own tools need the registry, so `.ci/run` runs these suites and `npm test` does not.
export default defineConfig({
  test: {
    root: fileURLToPath(new URL('.', import.meta.url)),
    include: ['*.official.ts'],
    globalSetup: 'install-tools.ts',
    testTimeout: 300_000,
  },
});
