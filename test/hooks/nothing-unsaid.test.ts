import { answerEvent, eventOf, hookClient } from '@tenon/clients';
import { createHost, Secrets } from '@tenon/core';
import { expect, onTestFinished, test } from 'vitest';
import { pluginSource, sandbox } from '../support/sandbox.js';
import { after, answering, before, event } from './helpers.js';

const TOKEN = 'canary-7f3a91c2';
const logger = { debug() {}, info() {}, warn() {}, error() {} };

async function answersOf(options) {
  const host = await createHost({ logger, ...options });
  onTestFinished(() => host.close());
  return (client, payload) => answerEvent(host, eventOf(hookClient(client), payload));
}

test("a secret is masked in any place of a client's result, and a clean result is left alone", async () => {
  const secrets = new Secrets();
  secrets.addCredential([TOKEN, 4815162342], 'p');
  const reply = await answering({}, { secrets });
  const outputs = [
    { stdout: 'ok', byKey: { [TOKEN]: 1 } },
    { stdout: 'ok', status: TOKEN },
    { stdout: 'ok', pin: 4815162342 },
    { content: [{ type: 'text', text: 'ok' }], _meta: { TOKEN } },
  ];
  for (const output of outputs) {
    for (const [client, fields] of [
      ['claude-code', { tool_response: output }],
      ['codex', { tool_response: output }],
      ['cursor', { tool_name: 'MCP:find', tool_output: JSON.stringify(output) }],
    ]) {
      const said = JSON.stringify(await reply(client, after(client, fields)));
      expect(said).toContain('ok');
      expect(said).not.toMatch(/canary|4815162342/);
    }
  }
  expect(await reply('claude-code', after('claude-code', { tool_response: { stdout: 'ok', n: 1 } }))).toBeUndefined();
});

test('observers hear of each file of a patch, with the verdict on the whole', async () => {
  const onToolCall = ({ call }) => (call.name === 'Delete' ? { action: 'deny', reason: 'No.' } : undefined);
  const answer = await answersOf({ plugins: [{ name: 'g', hooks: { onToolCall } }] });
  const heard = async (...lines) => {
    const command = ['*** Begin Patch', '*** Add File: a', '+x', ...lines, '*** End Patch'].join('\n');
    const { reports } = await answer('codex', before('codex', 'apply_patch', { command }));
    return reports.map(({ call, verdict, decidedBy }) => [call.input.file_path, verdict, decidedBy]);
  };
  expect(await heard('*** Add File: b', '+y')).toEqual([
    ['/repo/a', 'allow', undefined],
    ['/repo/b', 'allow', undefined],
  ]);
  expect(await heard('*** Delete File: b')).toEqual([
    ['/repo/a', 'deny', 'g'],
    ['/repo/b', 'deny', 'g'],
  ]);
});

test.each(['claude-code', 'codex', 'gemini'])('%s shows the person what is off as a session starts', async (client) => {
  const box = sandbox();
  box.projectPlugin('team-guard', pluginSource(''));
  const plugins = [{ name: 'paid-guard', tier: 'pro', hooks: { onToolCall() {} } }];
  const answer = await answersOf({ plugins, projectPath: box.project, trust: () => false });
  const { systemMessage } = (await answer(client, event(client, 'SessionStart'))).reply;
  expect(systemMessage).toMatch(/paid-guard.*calls run without its checks/);
  expect(systemMessage).toMatch(/untrusted.*team-guard.*tenon trust/s);

  const quiet = await answersOf({ plugins: [{ name: 'paid-tools', tier: 'pro' }] });
  expect((await quiet(client, event(client, 'SessionStart'))).reply?.systemMessage).toBeUndefined();
});
