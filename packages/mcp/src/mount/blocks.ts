// A server's lists, as the blocks of a plugin.
import {
  type CompleteRequestParams,
  type Prompt,
  type ResourceTemplateType,
  type Tool,
  UriTemplate,
} from '@modelcontextprotocol/client';
import type { ServerSettings } from '@tenon/core';
import { describeThrown } from '@tenon/core/internal';
import type { AnyPrompt, AnyTool, Completer, PromptMessage, RequestContext, Resource, ToolResult } from '@tenon/sdk';
import { asContent, toolError } from '@tenon/sdk/host';
import { schemaFrom } from './json-schema.js';
import type { Lists } from './lists.js';
import { namer } from './names.js';
import type { Relay } from './relay.js';

export interface Blocks {
  tools: AnyTool[];
  prompts: AnyPrompt[];
  resources: Resource[];
}

export function blocksFrom(lists: Lists, settings: ServerSettings, relay: Relay): Blocks {
  const { name: server, includeTools, excludeTools, timeoutMs } = settings;
  const namesOf = (items: { name: string }[]) => items.map(({ name }) => name);
  const [toolName, promptName] = [namer(server, namesOf(lists.tools)), namer(server, namesOf(lists.prompts))];
  const tools = lists.tools.filter(
    ({ name }) => includeTools?.includes(name) !== false && !excludeTools?.includes(name),
  );
  const completers = (ref: CompleteRequestParams['ref'], names: string[]) =>
    Object.fromEntries(lists.completes ? names.map((name) => [name, completer(ref, name, relay)]) : []);
  const handler = reader(relay);

  return {
    tools: tools.map((tool) => ({ ...toolFrom(tool, relay), name: toolName(tool.name), timeoutMs })),
    prompts: lists.prompts.map((prompt) => ({
      ...promptFrom(prompt, relay),
      name: promptName(prompt.name),
      complete: completers({ type: 'ref/prompt', name: prompt.name }, namesOf(prompt.arguments ?? [])),
    })),
    resources: [
      ...lists.resources.map((resource) => ({ ...about(resource), uri: resource.uri, handler })),
      ...lists.resourceTemplates.map(({ uriTemplate, ...template }) => {
        const complete = completers({ type: 'ref/resource', uri: uriTemplate }, variablesIn(uriTemplate));
        return { ...about(template), uriTemplate, complete, handler };
      }),
    ],
  };
}

// A failure of the server is no bug of the plugin's, so it gets no stack trace.
const failure = (error: unknown) => toolError(describeThrown(error));

function toolFrom({ outputSchema, ...tool }: Tool, relay: Relay): Omit<AnyTool, 'name'> {
  const { title, readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = tool.annotations ?? {};
  return {
    title: tool.title,
    description: tool.description ?? '',
    inputSchema: schemaFrom(tool.inputSchema),
    outputSchema: outputSchema && schemaFrom(outputSchema),
    annotations: tool.annotations && { title, readOnlyHint, destructiveHint, idempotentHint, openWorldHint },
    handler: (input, ctx) =>
      relay
        .forward(ctx, (client, answers, options) =>
          // Given the definition, the SDK never sends a call twice. The host checks the output.
          client.callTool({ name: tool.name, arguments: input, ...answers }, { ...options, toolDefinition: tool }),
        )
        .then(({ content, structuredContent, isError }) =>
          asContent({ content, structuredContent, isError } as ToolResult),
        )
        .catch(failure),
  };
}

function promptFrom(
  { name, title, description = '', arguments: fields = [] }: Prompt,
  relay: Relay,
): Omit<AnyPrompt, 'name'> {
  const properties = Object.fromEntries(
    fields.map((field) => [field.name, { type: 'string', description: field.description }]),
  );
  const required = fields.filter((field) => field.required).map((field) => field.name);
  return {
    title,
    description,
    inputSchema: schemaFrom({ type: 'object', properties, required }),
    handler: (input, ctx) =>
      relay
        .forward(ctx, (client, answers, options) => client.getPrompt({ name, arguments: input, ...answers }, options))
        .then(({ messages }) => messages as PromptMessage[], failure),
  };
}

function about({ name, title, description, mimeType }: Omit<ResourceTemplateType, 'uriTemplate'>) {
  return { name, title, description, mimeType } as Pick<Resource, 'name' | 'title' | 'description' | 'mimeType'>;
}

function reader(relay: Relay) {
  return ({ uri }: { uri: string }, ctx: RequestContext) =>
    relay
      .forward(ctx, (client, answers, options) =>
        client.request({ method: 'resources/read', params: { uri, ...answers } }, options),
      )
      .then(
        ({ contents }) => asContent({ content: contents.map((resource) => ({ type: 'resource', resource })) }),
        failure,
      );
}

function completer(ref: CompleteRequestParams['ref'], name: string, relay: Relay): Completer {
  return async (value, ctx) => {
    const params = { ref, argument: { name, value }, context: { arguments: ctx.arguments } };
    const { completion } = await relay.forward(ctx, (client, _, options) => client.complete(params, options));
    return completion.values;
  };
}

function variablesIn(template: string): string[] {
  try {
    return new UriTemplate(template).variableNames.map((name) => name.replace(/:\d+$/, ''));
  } catch {
    // The host refuses that template, and says why.
    return [];
  }
}
