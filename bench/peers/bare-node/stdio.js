import { createInterface } from 'node:readline';
import { answer } from './answer.js';

let outbox = '';

function flush() {
  process.stdout.write(outbox);
  outbox = '';
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const reply = answer(JSON.parse(line));
  if (!reply) return;
  if (outbox === '') process.nextTick(flush);
  outbox += `${reply}\n`;
});
