import { installPeers, setUp } from './lib/set-up.js';

setUp();
installPeers();
import('../bench/run.js');
