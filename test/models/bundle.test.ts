import { expect, test } from 'vitest';
import { startModelServer } from '../support/model-server.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const RELAY = `async (_, ctx) => {
  const text = await ctx.active('transcriber').transcribe({ data: new Uint8Array([1]), mimeType: 'audio/wav' });
  let answer = '';
  for await (const event of ctx.active('provider').stream({ messages: [{ role: 'user', text }] })) answer += event.text ?? '';
  return answer;
}`;

test("the built command needs only variables, prints no warning, and gives tools this run's provider", async () => {
  const server = await startModelServer([{ calls: [{ name: 'relay' }] }, 'Spoken words.', 'Relayed.', 'An answer.']);
  const box = sandbox({ bundled: true });
  box.userPlugin('relay', pluginSource(`tools: [${toolSource('relay', RELAY)}]`));
  // With both keys, anthropic is the default.
  const env = { ...server.env('openai'), ...server.env('anthropic') };
  const ran = await box.tenon(['run', 'go', '--provider', 'openai', '--model', 'm'], { env });
  expect(ran).toMatchObject({ code: 0, stdout: 'An answer.\n', stderr: '● relay\n  ✓ Relayed.\n' });
  expect(server.requests.map(({ body }) => body.model)).toEqual(['m', 'whisper-1', 'm', 'm']);
});
