import { starting } from '../lib/starting.js';

export default {
  title: 'Spawn to `tools/list`, 100 plugins of 10 tools',
  targets: [
    { work: 'Spawn to tools/list', less: 'ms', times: 2.5 },
    { work: 'Memory at tools/list', less: 'mb', fastestBy: 'ms', times: 2 },
    {
      work: 'Spawn to tools/list, empty cache',
      less: 'ms',
      of: 'tenon-empty-cache',
      against: 'mcp-sdk-2',
      times: 1 / 1.5,
    },
  ],
  ...starting(),
};
