import { defineConfig } from 'tsup';
import { library } from '../../tsup.shared';

// One small file, libraries included: each hook process loads it.
export default defineConfig({ ...library, entry: ['src/index.ts'], minify: true });
