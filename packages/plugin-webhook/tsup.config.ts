import { defineConfig } from 'tsup';
import { library } from '../../tsup.shared';

export default defineConfig({ ...library, entry: ['src/index.ts'] });
