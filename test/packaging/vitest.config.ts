import { defineConfig } from 'vitest/config';

// These suites install third-party packages from the registry, so `.ci/run` runs them and `npm test` does not.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.install.ts'],
    globalSetup: 'pack-release.ts',
    testTimeout: 480_000,
    hookTimeout: 300_000,
  },
});
