import { ListOrdered } from 'lucide';
import type { HookChain } from '../../src/api.js';
import { Empty, Page } from '../components/layout.js';
import { describeReach, isToolHook } from '../plugins/contents.js';
import { PluginLink, STATE_TONES, StateBadge } from '../plugins/plugin-parts.js';
import { Loaded, useReply } from '../state/use-reply.js';

const PURPOSES: Record<string, string> = {
  onToolInput: 'May rewrite the input, or deny the call.',
  onToolCall: 'Judges the input that will run. The first deny stops the chain.',
  onToolResult: 'May rewrite the result before the model sees it.',
  onGatewayMessage: 'May rewrite or drop a message from a channel.',
  onMessage: "May rewrite or deny the person's message.",
  onResponse: "May rewrite the model's answer.",
  onEvent: 'Observes what happened, and never delays a call.',
  onInit: 'Runs when the plugin starts.',
  onShutdown: 'Runs when the plugin stops.',
  onSessionStart: 'Runs when a session starts.',
  onSessionEnd: 'Runs when a session ends.',
  onEnable: 'Runs when the plugin is enabled.',
  onDisable: 'Runs when the plugin is disabled.',
  onProjectSwitch: 'Runs when the project changes.',
};

function Chain({ chain: { hook, plugins } }: { chain: HookChain }) {
  return (
    <li data-tone={plugins.length > 0 ? 'info' : 'neutral'}>
      <div>
        <h2 class="mono">{hook}</h2>
        <p class="muted">{PURPOSES[hook]}</p>
      </div>
      {plugins.length === 0 ? (
        <p class="muted">No plugin has this hook.</p>
      ) : (
        <ol class="panel rows" aria-label={hook}>
          {plugins.map(({ plugin, state, tools }, index) => (
            <li>
              <span class="order" data-tone={state === 'active' ? 'info' : STATE_TONES[state]}>
                {index + 1}
              </span>
              <div class="grow">
                <p class="strong">
                  <PluginLink id={plugin} />
                </p>
                {state !== 'active' && <p class="muted">It cannot run, so it denies whatever it would have seen.</p>}
              </div>
              {isToolHook(hook) && <span class={tools === true ? 'muted' : 'muted mono'}>{describeReach(tools)}</span>}
              {state !== 'active' && <StateBadge state={state} />}
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

export function HooksPage() {
  const reply = useReply('GET /api/hooks', {});
  return (
    <Page title="Hooks" lead="Every call takes this path. Within a hook, plugins run one at a time, in this order.">
      <Loaded from={reply}>
        {({ hooks }) =>
          hooks.some(({ plugins }) => plugins.length > 0) ? (
            <ol class="path chains">
              {hooks
                .filter(({ hook, plugins }) => plugins.length > 0 || isToolHook(hook))
                .map((chain) => (
                  <Chain key={chain.hook} chain={chain} />
                ))}
            </ol>
          ) : (
            <Empty icon={ListOrdered} title="No plugin has a hook">
              Calls go straight to their tools.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
