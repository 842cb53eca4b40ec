import { defineConfig } from 'vitest/config';
import { maxWorkers } from '../vitest.config.js';

/** The suites that need other programs or the registry. In one pool, those that wait run beside those that work. */
const SUITES = ['packaging', 'conformance', 'console-browser', 'http', 'agent-cli', 'completion'];

export default defineConfig({
  root: import.meta.dirname,
  test: { maxWorkers, projects: SUITES.map((suite) => `${suite}/vitest.config.ts`) },
});
