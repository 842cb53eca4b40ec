import { newServer } from './server.js';

newServer().start({ transportType: 'stdio' });
