import { trackPluginCode } from '@tenon/core';
import { logger } from '../print/logger.js';
import { maskStderr } from './mask-stderr.js';
import { reserveStdout, stdout } from './stdout.js';

/** Keeps one plugin's slips from taking the process, and every other plugin, with it. It is no sandbox. */
export function containPlugins(): void {
  // A trace's context has to reach the calls that plugins make.
  const mayTrace = Object.keys(process.env).some((name) => name.startsWith('OTEL_'));
  const runningPlugin = trackPluginCode({ isolated: !mayTrace });
  const report = (what: string) => (error: unknown) => {
    const plugin = runningPlugin();
    logger.error(plugin ? `[${plugin}] ${what}:` : `${what}:`, error);
  };
  process.on('uncaughtException', report('Uncaught exception'));
  process.on('unhandledRejection', report('Unhandled rejection'));
  // A reader that has gone, such as `head`, is no fault; and reporting a broken stderr would never end.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  process.stderr.on('error', () => {});

  process.exit = (code) => {
    throw new Error(`It called process.exit(${code ?? ''}), which a plugin may not do`);
  };
  // So that stack traces show TypeScript plugins' source lines.
  process.setSourceMapsEnabled(true);
  reserveStdout();
  maskStderr(runningPlugin);
}
