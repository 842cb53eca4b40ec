import { createServer } from 'node:http';

export const address = { host: '127.0.0.1', port: Number(process.env.PORT) };

const authorization = `Bearer ${process.env.TOKEN}`;

/** The cheapest check that there is, so that no peer is slowed by it. */
export const isAuthorised = (request) => request.headers.authorization === authorization;

/** Tells the driver that the server is listening. */
export const announce = () => console.log(JSON.stringify({ url: `http://${address.host}:${address.port}/mcp` }));

export function listen(handle) {
  createServer((request, response) =>
    isAuthorised(request) ? handle(request, response) : response.writeHead(401).end(),
  ).listen(address, announce);
}

export function readJson(request) {
  return new Promise((resolve) => {
    let body = '';
    request.setEncoding('utf8').on('data', (chunk) => {
      body += chunk;
    });
    request.on('end', () => resolve(JSON.parse(body)));
  });
}
