import { defineConfig } from 'tsup';
import { library } from '../../tsup.shared';

// The browser app has a build of its own, into dist/web.
export default defineConfig({ ...library, entry: ['src/index.ts'], outDir: 'dist/server' });
