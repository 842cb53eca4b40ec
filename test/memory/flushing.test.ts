import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flushFolder } from '../../packages/plugin-memory/src/notes/durable.js';
import { sandbox } from '../support/sandbox.js';

// Linux's /proc refuses a flush in the way that a virtual machine's shared folder does.
test.runIf(process.platform === 'linux')('a file system that cannot flush a folder fails no save', async () => {
  await expect(flushFolder('/proc')).resolves.toBeUndefined();
  await expect(flushFolder(join(sandbox().root, 'absent'))).rejects.toMatchObject({ code: 'ENOENT' });
});
