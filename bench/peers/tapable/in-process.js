import tapable from 'tapable';
import { textResult } from '../shared/result.js';

export function newCaller({ name, inputSchema, handler }, guards) {
  // As in Tenon, either kind of hook may be added, so the caller always awaits.
  const hook = new tapable.AsyncSeriesBailHook(['context']);
  for (const guard of guards) {
    const { check } = guard;
    if (guard.isAsync) hook.tapPromise(guard.name, async (context) => check(context));
    else hook.tap(guard.name, check);
  }
  return async (given) => {
    const input = inputSchema.parse(given);
    const denial = await hook.promise({ call: { name, input } });
    return denial ? { ...textResult(denial.reason), isError: true } : textResult(handler(input));
  };
}
