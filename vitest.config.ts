import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Many tests wait on a timer or a process, which would leave a core idle. */
export const maxWorkers = availableParallelism() + 2;

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts', 'test/**/*.test.ts', 'examples/*/test/*.test.ts'],
    maxWorkers,
    // A snapshot that is missing fails, as one that differs does.
    update: 'none',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Node itself runs the built packages, so that plugins load through Tenon's module hook and not through Vite.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    typecheck: { enabled: true, include: ['packages/*/src/**/*.test-d.ts'], tsconfig: 'test/tsconfig.types.json' },
  },
});
