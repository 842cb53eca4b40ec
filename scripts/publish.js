// Publishes each package whose version the registry lacks. Arguments go to `pnpm publish`.
import { pnpm } from './lib/pnpm.js';
import { setUp } from './lib/set-up.js';

setUp();
pnpm(['--filter=./packages/*', 'publish', '--access=public', ...process.argv.slice(2)]);
