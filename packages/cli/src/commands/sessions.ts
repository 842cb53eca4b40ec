import { createAgent, type SessionInfo } from '@tenon/agent';
import { createHost } from '@tenon/core';
import type { Invocation } from '../invocation.js';
import { logger } from '../print/logger.js';
import { heading, print, printJson, table } from '../print/output.js';
import { count, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation): Promise<number> {
  const host = await createHost({ ...invocation.hostOptions({ mayAsk: false }), startup: 'on-use', announce: false });
  const stored = await createAgent(host).sessions();
  await host.close();
  const isElsewhere = ({ project }: SessionInfo) => project !== host.project?.path;
  const sessions = stored.filter((session) => invocation.flags.all || !isElsewhere(session));

  if (invocation.flags.json) printJson({ sessions });
  else if (sessions.length === 0) print('There is no session here. To start one, run: tenon chat');
  else {
    const rows = sessions.map((session) => {
      const { id, updatedAt, title, channel, conversation, project = 'no project' } = session;
      const notes = [isElsewhere(session) && project, channel && `${channel} ${conversation}`].filter(Boolean);
      return [style.bold(id), localTime(updatedAt), oneLine([...notes.map((note) => `[${note}]`), title].join(' '))];
    });
    print(...table([heading('ID', 'LAST USED', 'BEGAN WITH'), ...rows]));
  }
  const hidden = stored.length - sessions.length;
  if (hidden > 0 && !invocation.flags.json) logger.info(`Add --all to see ${count(hidden, 'session')} from elsewhere.`);
  return EXIT.done;
}

// Sweden's format is ISO 8601's order, in local time.
const localTime = (iso: string) => new Date(iso).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
