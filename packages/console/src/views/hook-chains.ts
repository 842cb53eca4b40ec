import type { PluginInfo } from '@tenon/core';
import type { Hooks } from '@tenon/sdk';
import type { HookChain } from '../api.js';

/** In the pipeline's order, and whether each runs as a chain in registration order. */
const IS_CHAIN: Record<keyof Hooks, boolean> = {
  onToolInput: true,
  onToolCall: true,
  onToolResult: true,
  onGatewayMessage: true,
  onMessage: true,
  onResponse: true,
  onEvent: true,
  onSessionStart: true,
  onSessionEnd: true,
  onProjectSwitch: true,
  onInit: false,
  onShutdown: false,
  onEnable: false,
  onDisable: false,
};

export function hookChains(plugins: readonly PluginInfo[]): HookChain[] {
  const inPlay = plugins.flatMap(({ id, state, guard, hooks }) => {
    if (state !== 'active' && !(guard && (state === 'failed' || state === 'skipped'))) return [];
    // The hooks of a guard that could not be imported are not known.
    const known: PluginInfo['hooks'] = guard && Object.keys(hooks).length === 0 ? { onToolCall: true } : hooks;
    return { id, state, hooks: known };
  });
  return (Object.keys(IS_CHAIN) as (keyof Hooks)[]).flatMap((hook) => {
    const links = inPlay.flatMap(({ id, state, hooks: { [hook]: tools } }) =>
      tools ? { plugin: id, state, tools } : [],
    );
    return IS_CHAIN[hook] && links.length > 0 ? { hook, plugins: links } : [];
  });
}
