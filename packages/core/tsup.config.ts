import { defineConfig } from 'tsup';
import { library, withCommonJs } from '../../tsup.shared';

export default defineConfig({
  ...library,
  ...withCommonJs,
  // The loader finds `sdk` by name, beside itself.
  entry: {
    index: 'src/index.ts',
    internal: 'src/internal.ts',
    sdk: 'src/loader/sdk.ts',
  },
});
