import { checkListing } from './checks.js';
import { withServer } from './driver.js';
import { createProject } from './project.js';
import { peers, tenon } from './servers.js';

/** What the scenarios share that time a server from its spawn, through `tools/list`, to the end of `afterListing`. */
export const starting = (afterListing) => ({
  columns: { ms: 'time, ms', mb: 'memory, MB' },
  rounds: 5,
  async prepare(scratch) {
    const project = await createProject(scratch);
    async function measure(connection) {
      const listing = await connection.request('tools/list');
      await afterListing?.(connection, project);
      const sample = { ms: connection.msSinceSpawn(), mb: await connection.residentMb() };
      checkListing(listing, project);
      return sample;
    }
    return {
      servers: [tenon(project), tenon(project, { emptyCache: true }), ...peers(project)],
      measure: (server) => withServer(server, measure),
    };
  },
});
