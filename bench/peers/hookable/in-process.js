import { createHooks } from 'hookable';
import { textResult } from '../shared/result.js';

export function newCaller({ name, inputSchema, handler }, guards) {
  const hooks = createHooks();
  for (const guard of guards) {
    // hookable drops what a hook returns, so a verdict is left on the hook's argument.
    const note = (context, verdict) => {
      context.denial ??= verdict;
    };
    const { check } = guard;
    hooks.hook(
      'toolCall',
      guard.isAsync ? async (context) => note(context, check(context)) : (context) => note(context, check(context)),
    );
  }
  return async (given) => {
    const input = inputSchema.parse(given);
    const context = { call: { name, input }, denial: undefined };
    await hooks.callHook('toolCall', context);
    return context.denial ? { ...textResult(context.denial.reason), isError: true } : textResult(handler(input));
  };
}
