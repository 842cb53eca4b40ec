import { startModelServer } from '../support/model-server.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const FORM = `z.object({ size: z.enum(['small', 'large']), count: z.int().min(1), gift: z.boolean().default(false) })`;
const TOOLS = [
  toolSource('look', `() => 'line one \\x1b[2J\\nline two'`),
  toolSource('wipe'),
  toolSource('deploy'),
  toolSource('order', `(_, ctx) => ctx.elicit('order', { message: 'What do you want?', schema: ${FORM} })`),
];
const HOOKS = `{
  onMessage: ({ message }) => (message === 'forbidden' ? { action: 'deny', reason: 'Not that topic.' } : undefined),
  onToolCall: ({ call }) =>
    ({ wipe: { action: 'deny', reason: 'Never wipe.' }, deploy: { action: 'ask', reason: 'It is live.' } })[call.name],
}`;

const SELECTION = { use: { provider: 'openai' }, models: { openai: 'test-model' } };
export const calling = (name, input = {}, text = '') => ({ text, calls: [{ name, input }] });

/** The bundled plugins against a loopback vendor, and tools that a guard allows (look), denies (wipe) or asks about (deploy). */
export async function agentSandbox(replies) {
  const model = await startModelServer(replies);
  const box = sandbox({ bundled: true });
  Object.assign(box.env, model.env());
  box.userConfig(SELECTION);
  box.userPlugin('kit', pluginSource(`tools: [${TOOLS.join(', ')}], hooks: ${HOOKS}`));
  /** What the user said, as the model last saw it. */
  const userTexts = () =>
    model.requests
      .at(-1)
      .body.messages.filter(({ role }) => role === 'user')
      .map(({ content }) => content);
  return { ...box, model, userTexts };
}
