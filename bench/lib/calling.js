import { checkDenial, checkResult, inputFor, search } from './checks.js';
import { withServer } from './driver.js';
import { ERAS } from './eras.js';
import { createProject } from './project.js';
import { peers, tenon } from './servers.js';

// Each of the 1,000 schemas is compiled in its first uses, and V8 takes seconds more to optimise it all.
const WARM_UP = { calls: 200_000, mostMs: 5000, stepMs: 500 };
const TIMED_MS = 1000;

/** Calls the tools in turn, each time with a new query, until `ms` have passed. Gives the number of calls. */
function callFor(ms, senders, inFlight) {
  return new Promise((resolve) => {
    let sent = 0;
    let answered = 0;
    let stopping = false;
    setTimeout(() => {
      stopping = true;
    }, ms);
    const sendNext = () => senders[sent++ % senders.length](onResult);
    function onResult(result, id) {
      checkResult(result, `query ${id}`);
      answered++;
      if (!stopping) sendNext();
      else if (answered === sent) resolve(sent);
    }
    while (sent < inFlight) sendNext();
  });
}

/** Warms a server up, then times it. */
async function sample(connection, server, project, inFlight) {
  const senders = project.listing.map(({ name }) =>
    connection.prepare('tools/call', { name, arguments: inputFor('query {id}') }),
  );
  const callsIn = (ms) => connection.watch(callFor(ms, senders, inFlight));
  for (const guard of server.foreign ? [] : project.guards) {
    checkDenial(await search(connection, project.listing[0], guard), guard);
  }
  for (let ms = 0, calls = 0; ms < WARM_UP.mostMs && calls < WARM_UP.calls; ms += WARM_UP.stepMs) {
    calls += await callsIn(WARM_UP.stepMs);
  }
  const cpuBefore = await connection.cpuMs();
  const startedAt = performance.now();
  const calls = await callsIn(TIMED_MS);
  const rate = (calls * 1000) / (performance.now() - startedAt);
  return { rate, cpu: (((await connection.cpuMs()) - cpuBefore) * 1000) / calls };
}

/**
 * What the scenarios share that keep calls in flight. Each sample is a new process: V8 settles early on how it treats
 * one, so samples of the same process would all share its luck.
 */
export const calling = ({ transport, inFlight, guardCount }) => ({
  columns: Object.fromEntries(
    Object.keys(ERAS).flatMap((era) => [
      [`rate${era}`, `${era}, calls/s`],
      [`cpu${era}`, `${era}, CPU µs a call`],
    ]),
  ),
  rounds: 5,
  warmUpRounds: 0,
  async prepare(scratch) {
    const project = await createProject(scratch, { guardCount });
    return {
      servers: [tenon(project), ...peers(project, transport)],
      async measure(server) {
        const use = (connection) => sample(connection, server, project, inFlight);
        const figures = {};
        for (const era of server.eras) {
          const { rate, cpu } = await withServer(server, use, { transport, era });
          Object.assign(figures, { [`rate${era}`]: rate, [`cpu${era}`]: cpu });
        }
        return figures;
      },
    };
  },
});
