// node writer.js KIND HOME FIRST: writes until it is killed, and prints each number once it is acknowledged.
import { writeSync } from 'node:fs';
import { WRITES } from './writes.js';

const [kind, home, first] = process.argv.slice(2);
const { write } = await WRITES[kind](home);
for (let n = Number(first); ; n++) {
  const began = performance.now();
  await write(n);
  writeSync(1, `${n} ${performance.now() - began}\n`);
}
