import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';

let running: AsyncLocalStorage<string> | undefined;
// Entering a context that was made once costs a twentieth of making it anew for each hook.
const contexts = new Map<string, AsyncResource>();

/**
 * Starts to track which plugin each timer and promise comes from, and returns a function that names the plugin whose
 * code is running. Call that in an `uncaughtException` or `unhandledRejection` handler. It is off by default,
 * because it has a cost for the whole process, and hides the caller's `AsyncLocalStorage` from plugins.
 */
export function trackPluginCode(): () => string | undefined {
  running ??= new AsyncLocalStorage();
  return () => running?.getStore();
}

/** Runs a plugin's code, with all that it schedules, under its name. */
export function attributed<T>(plugin: string, code: () => T): T;
export function attributed<T, A>(plugin: string, code: (a: A) => T, a: A): T;
export function attributed<T, A, B>(plugin: string, code: (a: A, b: B) => T, a: A, b: B): T;
export function attributed(plugin: string, code: (a?: unknown, b?: unknown) => unknown, a?: unknown, b?: unknown) {
  if (!running) return code(a, b);
  let context = contexts.get(plugin);
  if (!context) {
    context = running.run(plugin, () => new AsyncResource('tenon.plugin'));
    contexts.set(plugin, context);
  }
  return context.runInAsyncScope(code, undefined, a, b);
}
