import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { listen } from '../shared/http.js';
import { withSessions } from '../shared/sessions.js';
import { newServer } from './server.js';

listen(withSessions(StreamableHTTPServerTransport, newServer));
