import { address, announce, isAuthorised } from '../shared/http.js';
import { newServer } from './server.js';

async function authenticate(request) {
  if (!isAuthorised(request)) throw new Response(null, { status: 401, statusText: 'Unauthorized' });
  return { id: 'bench' };
}

const httpStream = { ...address, enableJsonResponse: true };
await newServer({ authenticate }).start({ transportType: 'httpStream', httpStream });
announce();
