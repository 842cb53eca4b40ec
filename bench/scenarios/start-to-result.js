import { checkedSearch } from '../lib/checks.js';
import { starting } from '../lib/starting.js';

export default {
  title: 'Spawn to the first result, after `tools/list`',
  targets: [{ work: 'Spawn to the first result', less: 'ms', times: 2 }],
  ...starting((connection, project) => checkedSearch(connection, project.listing.at(-1), 'first')),
};
