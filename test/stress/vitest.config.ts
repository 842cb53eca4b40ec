import { defineConfig } from 'vitest/config';
import everyTest from '../../vitest.config.js';

// The same suites that `npm test` runs, at full size, one at a time, each under a cap on time and memory.
export default defineConfig({
  test: {
    include: ['test/stress/*.test.ts'],
    server: everyTest.test?.server,
    env: { TENON_STRESS: 'full' },
    fileParallelism: false,
    execArgv: ['--max-old-space-size=1024'],
    testTimeout: 30 * 60_000,
    hookTimeout: 120_000,
  },
});
