// Preloaded into the tests of a plugin that has had no `npm install`: they get this bundle's SDK and test kit.
import { registerHooks } from 'node:module';

const LENT = new Map([
  ['@tenon/sdk', './sdk.js'],
  ['@tenon/testing', './testing.js'],
]);

registerHooks({
  resolve(specifier, context, next) {
    const file = LENT.get(specifier);
    return file ? { url: new URL(file, import.meta.url).href, shortCircuit: true } : next(specifier, context);
  },
});
