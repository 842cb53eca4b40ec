/**
 * No plugin's command can take one of these names. They are spelt out, and not taken from the command table, since
 * the commands in that table need them; a test keeps the two in step.
 */
export const BUILT_IN_NAMES: ReadonlySet<string> = new Set([
  'help',
  'serve',
  'tools',
  'call',
  'chat',
  'run',
  'sessions',
  'gateway',
  'use',
  'login',
  'logout',
  'console',
  'hook',
  'approve',
  'plugin',
  'config',
  'mcp',
  'connect',
  'disconnect',
  'license',
  'doctor',
  'trust',
  'completion',
]);
