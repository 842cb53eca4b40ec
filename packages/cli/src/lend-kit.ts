// Preloaded into the tests of a plugin that has had no `npm install`: they get this bundle's SDK and test kit.
import nodeModule, { type ResolveHook } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const LENT = new Map([
  ['@tenon/sdk', './sdk.js'],
  ['@tenon/testing', './testing.js'],
]);

export const resolve: ResolveHook = (specifier, context, next) => {
  const file = LENT.get(specifier);
  return file ? { url: new URL(file, import.meta.url).href, shortCircuit: true } : next(specifier, context);
};

// The same API as the host's hook will use, since Node's two do not mix well.
const { registerHooks } = nodeModule as { registerHooks?: (hooks: { resolve: ResolveHook }) => void };
if (registerHooks) registerHooks({ resolve });
else if (isMainThread) nodeModule.register('./lend-kit.js', import.meta.url);
