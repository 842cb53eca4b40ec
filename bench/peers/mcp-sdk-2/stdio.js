import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { newServer } from './server.js';

serveStdio(newServer);
