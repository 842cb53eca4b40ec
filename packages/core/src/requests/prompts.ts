import type { ContentBlock, PromptMessage } from '@tenon/sdk';
import { isContent } from '@tenon/sdk/host';
import type { Runtime } from '../host/runtime.js';
import type { CallOptions } from '../pipeline/call-options.js';
import type { Served } from '../pipeline/calls.js';
import { Refusal } from '../pipeline/refusal.js';
import { checkedResult, textResult } from '../pipeline/results.js';
import { takeArguments } from '../pipeline/run-tool.js';
import { TenonError } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { listIssues } from '../schema/issues.js';
import { maskResult } from '../settings/mask-result.js';
import { skillsIn } from '../skills/skills.js';
import { didYouMean } from '../support/nearest.js';
import { enter, refusalFrom } from './enter.js';

/** MCP's result of `prompts/get`. */
export type PromptResult = {
  description: string;
  messages: { role: PromptMessage['role']; content: ContentBlock }[];
};

export const runnablePrompt = ({ own, definition }: PluginRecord, name: string) =>
  (own.prompts?.runnable ?? definition?.prompts)?.get(name);

export function unknownPrompt({ registry }: Runtime, name: string): never {
  const names = registry.current.listedPrompts().map((prompt) => prompt.name);
  throw new Refusal('unknown_tool', `There is no prompt named "${name.slice(0, 200)}".${didYouMean(name, names)}`);
}

export function getPrompt(
  runtime: Runtime,
  name: string,
  args: unknown,
  options: CallOptions,
): Promise<Served<PromptResult>> {
  const { registry, secrets, calls } = runtime;
  const result = (description: string, messages: readonly PromptMessage[], author: string): PromptResult => ({
    description,
    messages: messages.flatMap(({ role, content }) => {
      if (role !== 'user' && role !== 'assistant')
        throw new TypeError('each message needs the role "user" or "assistant"');
      const blocks =
        typeof content === 'string'
          ? textResult(content)
          : checkedResult(isContent(content) ? content : { content: [content] });
      return maskResult(blocks, secrets, author).content.map((block) => ({ role, content: block }));
    }),
  });

  return calls.serve(`The prompt ${name}`, options, async (run) => {
    const entry = registry.current.prompts().find(name);
    if (!entry) {
      const owner = (registry.current.skills().find(name) ?? registry.current.prompts().claimTo(name))?.plugin;
      const refusal = owner && (await runtime.gate.refusalFor(owner, run.call.name));
      if (refusal) throw new TenonError(refusal);
      const skill = skillsIn(registry).load(name) ?? unknownPrompt(runtime, name);
      return result(skill.description, [{ role: 'user', content: skill.body }], skill.plugin);
    }
    return enter(runtime, run, entry, async (ctx) => {
      const prompt = runnablePrompt(entry.plugin, name) ?? unknownPrompt(runtime, name);
      const validation = await prompt.validateInput(prompt.repair(takeArguments(name, args)));
      if (validation.issues)
        throw new Refusal('invalid_input', `Invalid arguments for ${name}: ${listIssues(validation.issues)}`);
      const value = await prompt.handler(validation.value, ctx);
      if (isContent(value) && value.isError) throw refusalFrom(value);
      const messages =
        typeof value === 'string' || isContent(value) ? [{ role: 'user', content: value } as const] : value;
      if (!Array.isArray(messages)) throw new TypeError('it must return text, content, or a list of messages');
      return result(entry.outline.listed.description, messages, entry.plugin.id);
    });
  });
}
