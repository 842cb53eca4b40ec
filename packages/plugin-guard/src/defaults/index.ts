import type { Effect, FileEffect, Run } from '../effect.js';
import type { Places } from '../places.js';
import { forcePushes, givesConsent, resetsHard, setsUpTenon } from './commands.js';
import {
  changesHooks,
  changesTenon,
  deletesRootOrHome,
  deletesSystem,
  editsPlugin,
  readsEnvFile,
  readsPrivateKey,
  readsTenonCredentials,
  readsTranscripts,
  writesDisk,
} from './files.js';

type Test = (effect: Effect, places: Places) => boolean;

export interface DefaultRule {
  id: string;
  action: 'ask' | 'deny';
  reason: string;
  matches: Test;
}

const file =
  (test: (file: FileEffect, places: Places) => boolean): Test =>
  (effect, places) =>
    effect.kind === 'file' && test(effect, places);
const run =
  (test: (run: Run) => boolean): Test =>
  (effect) =>
    effect.kind === 'run' && test(effect.run);
const rule = (action: DefaultRule['action']) => (id: string, matches: Test, reason: string) => ({
  id,
  action,
  reason,
  matches,
});
const deny = rule('deny');
const ask = rule('ask');

const LEAVE_IT = 'Tell the person what you need, and let them do it.';

/** docs/guard.md lists these, and a test keeps the two in step. */
export const DEFAULT_RULES: DefaultRule[] = [
  deny(
    'delete-root-or-home',
    file(deletesRootOrHome),
    'This would delete the root or the home folder. Name only what should go.',
  ),
  deny('delete-system', file(deletesSystem), 'This would delete a part of the operating system.'),
  deny('write-disk', file(writesDisk), `This would overwrite a disk. ${LEAVE_IT}`),
  deny('change-tenon', file(changesTenon), `An agent may not change Tenon's config or home. ${LEAVE_IT}`),
  deny('change-hooks', file(changesHooks), `An agent may not change a file that holds its hooks. ${LEAVE_IT}`),
  deny('read-tenon-credentials', file(readsTenonCredentials), "An agent may not read Tenon's credentials or token."),
  deny('tenon-consent', run(givesConsent), `Only the person may approve, trust, or turn a guard off. ${LEAVE_IT}`),
  ask('force-push', run(forcePushes), 'A force push can destroy commits on the remote.'),
  ask('hard-reset', run(resetsHard), 'A hard reset discards work that is not committed.'),
  ask('download-to-shell', ({ kind }) => kind === 'run-download', 'This runs a download that nobody has read.'),
  ask('read-private-key', file(readsPrivateKey), 'This reads a private key.'),
  ask('read-env-file', file(readsEnvFile), 'This reads an .env file, which may hold secrets.'),
  ask('read-transcripts', file(readsTranscripts), "This reads conversations with Tenon's agent, from any project."),
  ask('edit-plugin', file(editsPlugin), "This changes a plugin's code, which Tenon runs."),
  ask('tenon-setup', run(setsUpTenon), "This changes Tenon's plugins or settings, or opens its agent to callers."),
  ask('unreadable', ({ kind }) => kind === 'unreadable', 'The guard cannot read this call. Mend it, or split it up.'),
];
