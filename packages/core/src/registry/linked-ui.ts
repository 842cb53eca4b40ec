import type { Problem, Ui } from '@tenon/sdk';
import { problem } from '../problems.js';
import { didYouMean } from '../support/nearest.js';
import type { PluginRecord } from './plugin-record.js';

export const uiProblem = (message: string): Problem =>
  problem('ui_invalid', message, "Correct the plugin's ui. Its tools and hooks are not affected.");

/** A plugin's `ui`, less whatever refers to nothing. Its tools can change as it runs, so this is not in its outline. */
export function linkedUi(plugin: PluginRecord): { ui: Ui | null; problems: Problem[] } {
  const declared = plugin.outline?.ui;
  if (!declared) return { ui: null, problems: [] };
  const problems: Problem[] = [];
  const isAmong = (known: readonly string[], name: string, from: string, kind: string) => {
    if (known.includes(name)) return true;
    const missing = `In its ui, ${from} names the ${kind} "${name}", which the plugin does not have.`;
    problems.push(uiProblem(missing + didYouMean(name, known)));
    return false;
  };

  const ui = structuredClone(declared);
  const tools = plugin.toolSet.tools.map(({ listed }) => listed.name);
  const mayYetSetTools = plugin.outline?.hooks.onInit && !plugin.lastStart && plugin.instance?.phase !== 'running';
  if (!mayYetSetTools) {
    ui.widgets &&= ui.widgets.filter(({ id, tool }) => isAmong(tools, tool, `the widget "${id}"`, 'tool'));
    ui.actions &&= ui.actions.filter(({ id, tool }) => isAmong(tools, tool, `the action "${id}"`, 'tool'));
  }

  const idsOf = (parts: readonly { id: string }[] = []) => parts.map(({ id }) => id);
  // One that was dropped just now has its problem already.
  const linked = (kind: 'widget' | 'action', ids: readonly string[], from: string) =>
    ids.filter((id) => isAmong(idsOf(declared[`${kind}s`]), id, from, kind) && idsOf(ui[`${kind}s`]).includes(id));
  for (const page of ui.sidebarItems ?? []) {
    page.widgets &&= linked('widget', page.widgets, `the page "${page.id}"`);
    page.actions &&= linked('action', page.actions, `the page "${page.id}"`);
  }
  const { slots = {} } = ui;
  slots.dashboard &&= linked('widget', slots.dashboard, 'the dashboard slot');
  slots.details &&= linked('widget', slots.details, 'the details slot');
  slots.toolbar &&= linked('action', slots.toolbar, 'the toolbar slot');
  if (slots.badge !== undefined) {
    const [id] = linked('widget', [slots.badge], 'the badge slot');
    const type = ui.widgets?.find((widget) => widget.id === id)?.type;
    if (type && type !== 'stat') problems.push(uiProblem(`In its ui, the badge "${id}" is a ${type}, not a stat`));
    if (type !== 'stat') delete slots.badge;
  }
  return { ui, problems };
}
