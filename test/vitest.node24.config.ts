import { defineConfig } from 'vitest/config';
import base, { maxWorkers } from '../vitest.config.js';

/** The suites that lean on what differs between versions of Node: module hooks, processes, streams, HTTP, timers. */
const SUITES = 'agent cli core hooks http http-plugin loading mcp reload'.split(' ');

const include = [...SUITES.map((suite) => `test/${suite}/*.test.ts`), 'test/mount/lifecycle.test.ts'];

export default defineConfig({
  root: `${import.meta.dirname}/..`,
  test: {
    maxWorkers,
    projects: [
      { test: { ...base.test, name: 'node-24', include, typecheck: { enabled: false } } },
      // MCP's conformance suite and Inspector need Node 22 or later.
      'test/conformance/vitest.config.ts',
    ],
  },
});
