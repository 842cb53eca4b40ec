export type * from './api.js';
export { type ConsoleOptions, type RunningConsole, startConsole } from './start-console.js';
