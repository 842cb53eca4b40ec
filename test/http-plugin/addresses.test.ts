// Pure functions only: nothing here opens a socket.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPublicAddress } from '../../packages/plugin-http/src/addresses.js';
import { isAllowedHost, parseHost } from '../../packages/plugin-http/src/allowed-hosts.js';

const words = (text) => text.trim().split(/\s+/);

test('addresses that are not public are refused, in every form', () => {
  const refused = words(`
    0.0.0.0 0.1.2.3 127.0.0.1 127.255.255.254 10.0.0.1 172.16.0.0 172.31.255.255 192.168.1.1 169.254.169.254
    100.64.0.1 100.127.255.255 192.0.0.1 192.0.2.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1
    255.255.255.255 2130706433 0x7f.1 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff02::1 100::1 2001:db8::1
    3fff::1 4000::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 ::127.0.0.1 ::ffff:0:7f00:1 64:ff9b::a00:1 64:ff9b:1::1
    2002:7f00:1:: 2001::1 nonsense`);
  expect(refused.filter(isPublicAddress)).toEqual([]);
});

test('their public neighbours are not', () => {
  const allowed = words(`
    1.1.1.1 9.255.255.255 11.0.0.0 126.255.255.255 128.0.0.0 172.15.255.255 172.32.0.0 100.63.255.255 100.128.0.0
    169.253.0.1 192.169.0.1 223.255.255.255 2606:4700::1 2001:4860::1 ::ffff:1.1.1.1 64:ff9b::101:101`);
  expect(allowed.filter((address) => !isPublicAddress(address))).toEqual([]);
});

test('an IPv4 address is judged the same inside an IPv6 one', async () => {
  const property = fc.property(fc.ipV4(), fc.constantFrom('::ffff:', '64:ff9b::'), (address, prefix) => {
    expect(isPublicAddress(prefix + address)).toBe(isPublicAddress(address));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['Wiki.test', 'https://wiki.test:8443/', true],
  ['wiki.test:80', 'http://wiki.test/', true],
  ['wiki.test:80', 'https://wiki.test/', false],
  ['wiki.test:443', 'https://wiki.test/', true],
  ['wiki.test', 'http://a.wiki.test/', false],
  ['wiki.test', 'http://wiki.test.other.test/', false],
  ['[0::1]:3000', 'http://[::1]:3000/', true],
  ['[::1]', 'http://[::1]:3000/', true],
])('the entry %s allows %s: %s', (entry, url, allowed) => {
  expect(isAllowedHost(new URL(url), [entry])).toBe(allowed);
});

test('an entry is a host and nothing more', () => {
  expect(['', '*', '*.test', 'http://a.test', 'a.test/x', 'u@a.test', '::1', 'a:99999'].filter(parseHost)).toEqual([]);
});
