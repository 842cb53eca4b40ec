import { join } from 'node:path';
import { COMMANDS, checkVerdict, eventFor, handWritten, runToExit, tenonWith } from '../lib/hooks.js';
import { createProject } from '../lib/project.js';

async function timeToExit(program, verdict) {
  const { ms, output } = await runToExit(program, eventFor(COMMANDS[verdict], program.folder));
  checkVerdict(output, verdict);
  return ms;
}

export default {
  title: 'A hook, from spawn to verdict',
  columns: { pass: 'no objection, ms', deny: 'deny, ms' },
  async prepare(scratch) {
    const project = await createProject(join(scratch, 'plain'));
    const guarded = await createProject(join(scratch, 'guarded'), { guardCount: 1 });
    const args = ['hook', 'claude-code', '--scope', 'project'];
    return {
      servers: [
        handWritten(project, 'script.js'),
        tenonWith(project, args),
        tenonWith(guarded, args, 'tenon, with a guard of your own'),
      ],
      measure: async (program) => ({
        pass: await timeToExit(program, 'pass'),
        deny: await timeToExit(program, 'deny'),
      }),
    };
  },
};
