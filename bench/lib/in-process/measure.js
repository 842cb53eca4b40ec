// node measure.js CONTENDER_URL sync|async, in a project's folder. Prints the calls per second.
import { pathToFileURL } from 'node:url';
import { checkDenial, checkResult, inputFor } from '../checks.js';

const WARM_UP_MS = 1500;
const TIMED_MS = 500;
const CALLS_BETWEEN_LOOKS_AT_THE_CLOCK = 200;

const [contender, kind] = process.argv.slice(2);
const fromProject = async (file) => (await import(pathToFileURL(file).href)).default;
const [tool] = await fromProject('tools.js');
const guards = (await fromProject('guards.js')).map(({ name, hooks }) => ({
  name,
  check: hooks.onToolCall,
  isAsync: kind === 'async',
}));
const call = await (await import(contender)).newCaller(tool, guards);

async function callFor(ms) {
  const startedAt = performance.now();
  let calls = 0;
  while (performance.now() - startedAt < ms) {
    for (const end = calls + CALLS_BETWEEN_LOOKS_AT_THE_CLOCK; calls < end; calls++) {
      const query = `query ${calls}`;
      checkResult(await call(inputFor(query)), query);
    }
  }
  return (calls * 1000) / (performance.now() - startedAt);
}

await callFor(WARM_UP_MS);
const rate = await callFor(TIMED_MS);
for (const { name } of guards) checkDenial(await call(inputFor(name)), name);
process.stdout.write(String(rate), () => process.exit());
