import { definePlugin } from '@tenon/sdk';
import { auditCommand } from './command.js';
import { flush, record } from './recorder.js';
import { settings } from './settings.js';
import { isOwnView, tools } from './tools.js';
import { ui } from './ui.js';

export type { AuditRecord } from './record.js';

export default definePlugin({
  name: '@tenon/plugin-audit',
  title: 'Audit log',
  uiCategory: 'export-reporting',
  settings,
  tools,
  ui,
  commands: [auditCommand],
  hooks: {
    onEvent(event, ctx) {
      if (event.type !== 'tool.finished' && event.type !== 'tool.suspended') return;
      if (!isOwnView(event.call)) record(event, ctx);
      // A hook's process may be ended before the next write, if another observer takes it over.
      if (event.call.origin.via === 'hook') flush();
    },
    onShutdown: flush,
  },
});
