import { once } from './values.js';

// Loaded at first use: most starts read a config with no URL in it.
const net = () => process.getBuiltinModule('node:net');

const addresses = once(() => {
  const list = new (net().BlockList)();
  list.addSubnet('127.0.0.0', 8);
  list.addAddress('::1', 'ipv6');
  return list;
});

/** Whether an address, bare or in a URL's brackets, or a name, leads only to this machine. */
export function isLoopback(name: string): boolean {
  const address = name.replace(/^\[|\]$/g, '');
  const family = net().isIP(address);
  return family ? addresses().check(address, family === 6 ? 'ipv6' : 'ipv4') : name === 'localhost';
}

/** Whether a secret may travel to this URL: it is https, or http that stays on this machine. */
export function isSecureUrl(url: URL | null): url is URL {
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
}
