import { checkDenial, checkResult, inputFor, search } from './checks.js';
import { connect } from './driver.js';
import { ERAS } from './eras.js';
import { createProject } from './project.js';
import { peers, tenon } from './servers.js';

const WARM_UP = { calls: 100_000, mostMs: 5000, stepMs: 500 };
// Each server sits idle while the others are timed, and V8 then gives back memory and optimised code.
const LEAD_IN_MS = 500;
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

/** Warms a server up. Gives a function that takes one sample of it. */
async function warmUp(connection, server, project, inFlight) {
  const senders = project.listing.map(({ name }) =>
    connection.prepare('tools/call', { name, arguments: inputFor('query {id}') }),
  );
  async function sample(ms) {
    const cpuBefore = await connection.cpuMs();
    const startedAt = performance.now();
    const calls = await connection.watch(callFor(ms, senders, inFlight));
    const rate = (calls * 1000) / (performance.now() - startedAt);
    const cpu = (((await connection.cpuMs()) - cpuBefore) * 1000) / calls;
    connection.rest();
    return { calls, rate, cpu };
  }
  for (const guard of server.foreign ? [] : project.guards) {
    checkDenial(await search(connection, project.listing[0], guard), guard);
  }
  // Each of the 1,000 schemas is compiled at its first use, and V8 takes seconds more to optimise it all.
  let calls = 0;
  for (let ms = 0; ms < WARM_UP.mostMs && calls < WARM_UP.calls; ms += WARM_UP.stepMs) {
    calls += (await sample(WARM_UP.stepMs)).calls;
  }
  return () => sample(LEAD_IN_MS).then(() => sample(TIMED_MS));
}

/** What the scenarios share that keep calls in flight. A server has one process for each era, kept across rounds. */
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
    const connections = [];
    const samplers = new Map();

    async function samplerFor(server, era) {
      const key = `${server.label} ${era}`;
      if (!samplers.has(key)) {
        const connection = await connect(server, { transport, era });
        connections.push(connection);
        samplers.set(key, await warmUp(connection, server, project, inFlight));
      }
      return samplers.get(key);
    }

    return {
      servers: [tenon(project), ...peers(project, transport)],
      async measure(server) {
        const figures = {};
        for (const era of server.eras) {
          const sample = await samplerFor(server, era);
          const { rate, cpu } = await sample();
          Object.assign(figures, { [`rate${era}`]: rate, [`cpu${era}`]: cpu });
        }
        return figures;
      },
      close: () => Promise.all(connections.map((connection) => connection.close())),
    };
  },
});
