import type { Tool } from 'ai';

/** The AI SDK marks with such a symbol each tool whose `execute` it replaces with its own, such as `toolSearch()`. */
const isSdkMark = (key: symbol) => Symbol.keyFor(key)?.startsWith('vercel.ai.tool');

/** Throws unless every run of the tool goes through its `execute`, which is where the guards are put. */
export function assertGuardable(name: string, tool: Tool): asserts tool is Tool & Required<Pick<Tool, 'execute'>> {
  const cause = whyUnguardable(tool);
  if (!cause) return;
  throw new TypeError(
    `The tool ${name} ${cause}, so it runs where no guard can stop it. ` +
      'To use it unguarded, add it to your tools outside guardTools.',
  );
}

function whyUnguardable(tool: Tool): string | undefined {
  if (tool.isProviderExecuted) return 'is run by the provider';
  if (Object.getOwnPropertySymbols(tool).some(isSdkMark)) return 'is run by the AI SDK itself';
  return tool.execute ? undefined : 'has no execute function';
}
