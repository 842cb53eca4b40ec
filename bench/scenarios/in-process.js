import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { cleanEnv } from '../lib/driver.js';
import { createProject } from '../lib/project.js';

const MEASURE = fileURLToPath(new URL('../lib/in-process/measure.js', import.meta.url));

export default {
  title: 'Calls in process, with validation and 10 guards, which only Tenon gives deadlines',
  columns: { sync: 'sync hooks, calls/s', async: 'async hooks, calls/s' },
  targets: ['sync', 'async'].flatMap((kind) => [
    { work: `In process, ${kind} hooks`, more: kind, against: 'hookable', times: 2 },
    { work: `In process, ${kind} hooks`, more: kind, against: 'tapable' },
  ]),
  rounds: 3,
  warmUpRounds: 0,
  async prepare(scratch) {
    const project = await createProject(scratch, { pluginCount: 1, guardCount: 10 });
    // A process each, so that what V8 learnt from one does not slow the next.
    async function rate({ module }, kind) {
      const args = [MEASURE, import.meta.resolve(module), kind];
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: project.folder, env: cleanEnv });
      return Number(stdout);
    }
    return {
      servers: [
        { label: 'tenon', module: '../lib/in-process/tenon.js' },
        { label: 'hookable', module: '../peers/hookable/in-process.js' },
        { label: 'tapable', module: '../peers/tapable/in-process.js' },
      ],
      measure: async (contender) => ({ sync: await rate(contender, 'sync'), async: await rate(contender, 'async') }),
    };
  },
};
