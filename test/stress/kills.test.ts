import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { sandbox } from '../support/sandbox.js';
import { entriesUnder } from './files.js';
import { report, seededRandom, sized } from './size.js';
import { WRITES } from './writes.js';

const KILLS = sized(5, 200);
const KINDS = Object.keys(WRITES);
const WRITER = fileURLToPath(new URL('writer.js', import.meta.url));
const random = await seededRandom();

/** Kills a writer at some point of its third write or a later one. Gives the last number that it acknowledged. */
async function killWriter(box, kind, first) {
  const child = spawn(process.execPath, ['--max-old-space-size=512', WRITER, kind, box.home, first], { env: box.env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [closed, stderr] = [once(child, 'close'), text(child.stderr)];
  let acknowledged;
  for await (const line of createInterface({ input: child.stdout })) {
    const [n, tookMs] = line.split(' ').map(Number);
    acknowledged = n;
    if (n === first + 1) setTimeout(() => child.kill('SIGKILL'), random() * tookMs);
  }
  expect({ signal: (await closed)[1], stderr: await stderr }).toEqual({ signal: 'SIGKILL', stderr: '' });
  return acknowledged;
}

test.each(KINDS)('after kill -9 in a write of kind %s, all opens and nothing acknowledged is lost', async (kind) => {
  const box = sandbox();
  const figures = { kills: 0, acknowledged: 0, heldALock: 0 };
  for (let latest = 0; figures.kills < KILLS / KINDS.length;) {
    const acknowledged = await killWriter(box, kind, latest + 1);
    const locks = entriesUnder(box.home).filter(({ path }) => path.endsWith('.lock'));
    // A dead holder's lock is taken over after some seconds. One time in ten, they are really waited for.
    if (++figures.kills % 10 !== 0) for (const { path } of locks) utimesSync(join(box.home, path), 1, 1);
    figures.acknowledged += acknowledged - latest;
    figures.heldALock += Number(locks.length > 0);

    const { read, write, close } = await WRITES[kind](box.home);
    latest = await read();
    expect([acknowledged, acknowledged + 1]).toContain(latest);
    await write(++latest);
    expect(await read()).toBe(latest);
    await close?.();
  }
  report(`kills, ${kind}`, figures);
});
