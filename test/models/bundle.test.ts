import { expect, test } from 'vitest';
import { startModelServer } from '../support/model-server.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const RELAY = `async (_, ctx) => {
  const text = await ctx.active('transcriber').transcribe({ data: new Uint8Array([1]), mimeType: 'audio/wav' });
  let answer = '';
  for await (const event of ctx.active('provider').stream({ messages: [{ role: 'user', text }] })) answer += event.text ?? '';
  return answer;
}`;

test.each([
  ['anthropic', 'claude-sonnet-5-5'],
  ['openai', 'gpt-5.4'],
])(
  'the built command runs %s and the transcriber from variables alone, and prints no warning',
  async (vendor, model) => {
    const server = await startModelServer(['Spoken words.', 'An answer.']);
    const box = sandbox({ bundled: true });
    box.userPlugin('relay', pluginSource(`tools: [${toolSource('relay', RELAY)}]`));
    const env = { ...server.env('openai'), ...server.env(vendor) };
    expect(await box.tenon(['call', 'relay'], { env })).toMatchObject({ code: 0, stdout: 'An answer.\n', stderr: '' });
    expect(server.requests.map(({ body }) => body.model)).toEqual(['whisper-1', model]);
  },
);
