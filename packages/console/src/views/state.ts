import type { Inventory, PluginInfo, PluginSummary } from '@tenon/core';
import { LIMITS } from '@tenon/installer';
import type { Ui } from '@tenon/sdk';
import type { ConsoleState, PluginCard, PluginDetails } from '../api.js';
import { MEGABYTE } from '../http/route.js';

export const MAX_UPLOAD_BYTES = LIMITS.archiveMegabytes * MEGABYTE;

type State = Omit<ConsoleState, 'revision'>;

export function firstState(home: string, plugins: readonly PluginSummary[]): State {
  const cards = plugins.map(cardFor);
  return { live: false, home, project: null, problems: [], plugins: cards, maxUploadBytes: MAX_UPLOAD_BYTES };
}

export function liveState(home: string, host: Inventory): State {
  return { ...firstState(home, host.plugins()), live: true, project: host.project ?? null, problems: host.problems() };
}

/** It has no schema and no list of tools, so that a hundred of them are still small. */
export function cardFor(plugin: PluginSummary | PluginInfo): PluginCard {
  const { id, name, description, version, author, category, uiCategory, tier, locked, source, state } = plugin;
  return {
    ...{ id, name, description, version, author, category, uiCategory, tier, locked, source, state },
    problems: plugin.problems,
    toolCount: plugin.tools.length,
    hasSettings: Boolean(plugin.settings),
    guard: 'guard' in plugin && plugin.guard,
    ui: plugin.ui ? withAllPlaced(plugin.ui) : null,
  };
}

export function detailsFor(plugin: PluginInfo): PluginDetails {
  const { path, trace, hooks, requirements, tools, prompts, resources, commands, skills, blocks } = plugin;
  return { ...cardFor(plugin), path, trace, hooks, requirements, tools, prompts, resources, commands, skills, blocks };
}

/** A widget or an action that no slot and no page names goes on the plugin's own page. */
function withAllPlaced(ui: Ui): Ui {
  const { slots = {}, sidebarItems: pages = [] } = ui;
  const { badge, dashboard = [], details = [], toolbar = [] } = slots;
  const unplaced = (parts: readonly { id: string }[] = [], placed: unknown[]) =>
    parts.map(({ id }) => id).filter((id) => !placed.includes(id));
  const widgets = unplaced(ui.widgets, [badge, ...dashboard, ...details, ...pages.flatMap((page) => page.widgets)]);
  const actions = unplaced(ui.actions, [...toolbar, ...pages.flatMap((page) => page.actions)]);
  if (widgets.length + actions.length === 0) return ui;
  return { ...ui, slots: { ...slots, details: [...details, ...widgets], toolbar: [...toolbar, ...actions] } };
}
