import { listen, readJson } from '../shared/http.js';
import { answer } from './answer.js';

listen(async (request, response) => {
  const reply = answer(await readJson(request));
  if (!reply) return response.writeHead(202).end();
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(reply) });
  response.end(reply);
});
