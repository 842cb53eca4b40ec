import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createSecureServer, type Http2ServerRequest, type Http2ServerResponse } from 'node:http2';
import type { AddressInfo, Socket } from 'node:net';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { onTestFinished } from 'vitest';

const hex = (text: string) => Buffer.from(text, 'hex');

function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const oid = (encoded: string) => der(0x06, hex(encoded));
const time = (text: string) => der(0x17, Buffer.from(text));

/** A self-signed certificate for `localhost`. It is made here, so that no key is committed and no openssl is needed. */
function selfSigned() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const ed25519 = sequence(oid('2b6570'));
  const commonName = sequence(der(0x31, sequence(oid('550403'), der(0x0c, Buffer.from('localhost')))));
  const serial = der(0x02, hex('01'));
  const validity = sequence(time('000101000000Z'), time('491231235959Z'));
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const signed = sequence(serial, ed25519, commonName, validity, commonName, key);
  const certificate = sequence(signed, ed25519, der(0x03, hex('00'), sign(null, signed, privateKey)));
  return {
    cert: new X509Certificate(certificate).toString(),
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
}

// One for all servers, as a trust store tells certificates apart by their names.
const identity = selfSigned();

/** A loopback server that speaks only HTTP/2, and that this process trusts until the test ends. */
export async function serveHttp2(answer: (request: Http2ServerRequest, response: Http2ServerResponse) => void) {
  const trusted = getCACertificates();
  setDefaultCACertificates([...trusted, identity.cert]);
  const sockets: Socket[] = [];
  const server = createSecureServer(identity, answer).on('connection', (socket) => sockets.push(socket));
  onTestFinished(() => {
    setDefaultCACertificates(trusted);
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { sockets, host: `localhost:${port}`, url: `https://localhost:${port}/` };
}
