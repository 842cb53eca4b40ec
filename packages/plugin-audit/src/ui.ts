import type { Ui, Widget } from '@tenon/sdk';
import type { Metric } from './tools.js';

const refreshSeconds = 5;

function stat(metric: Metric, title: string): Widget {
  return { id: metric, type: 'stat', title, tool: 'audit_stat', input: { metric }, refreshSeconds };
}

export const ui: Ui = {
  icon: 'activity',
  widgets: [
    stat('calls', 'Calls'),
    stat('denied', 'Denied'),
    stat('failed', 'Failed'),
    stat('duration', 'Median time'),
    { id: 'hours', type: 'chart', title: 'Calls and denials', tool: 'audit_chart', refreshSeconds },
    { id: 'recent', type: 'table', title: 'Recent calls', tool: 'audit_recent', refreshSeconds },
  ],
  sidebarItems: [
    {
      id: 'activity',
      title: 'Activity',
      description: 'Tool calls from every client, as the audit log has them.',
      icon: 'activity',
      widgets: ['calls', 'denied', 'failed', 'duration', 'hours', 'recent'],
    },
  ],
  slots: { dashboard: ['calls', 'denied', 'hours'] },
};
