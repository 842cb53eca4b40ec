import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { COMMANDS, checkVerdict, eventFor, program, runToExit, tenonWith } from '../lib/hooks.js';
import { createProject } from '../lib/project.js';

const ZOD_SCRIPT = fileURLToPath(new URL('../peers/zod/import.js', import.meta.url));

const lists = (pattern, count) => (output) => assert.equal(new Set(output.match(pattern)).size, count, output);

const RUNS = {
  'tenon hook': {
    args: ['hook', 'claude-code', '--scope', 'project'],
    // A denial, since that shows that the guard has looked.
    input: (folder) => eventFor(COMMANDS.deny, folder),
    check: (output) => checkVerdict(output, 'deny'),
  },
  'tenon --help': { args: ['--help'], check: (output) => assert.match(output, /Usage: tenon/) },
  'tenon plugin list': { args: ['plugin', 'list'], check: lists(/service-\d+/g, 100) },
  'tenon tools': { args: ['tools'], check: lists(/search_\d+_\d+/g, 1000) },
};

export default {
  title: 'The command, from spawn to exit, with 100 plugins',
  columns: { ms: 'time, ms' },
  targets: Object.keys(RUNS).map((of) => ({ work: of, less: 'ms', of, against: 'zod-script', times: 1 })),
  rounds: 9,
  async prepare(scratch) {
    const project = await createProject(scratch);
    return {
      servers: [
        program('zod-script', project, [ZOD_SCRIPT]),
        ...Object.entries(RUNS).map(([label, run]) => ({ ...tenonWith(project, run.args, label), ...run })),
      ],
      async measure(contender) {
        const { ms, output } = await runToExit(contender, contender.input?.(project.folder));
        contender.check?.(output);
        return { ms };
      },
    };
  },
};
