import type { PluginDetails } from '../../src/api.js';
import { Badge, type Tone } from '../components/badge.js';
import { CodeBlock, Panel } from '../components/layout.js';
import { hrefOf } from '../state/route.js';
import { humanise } from '../support/format.js';

const BLOCKS = ['tools', 'prompts', 'resources', 'commands', 'skills'] as const;

export const describeReach = (tools: true | readonly string[]): string =>
  tools === true ? 'every tool' : tools.join(', ');

export const isToolHook = (hook: string): boolean => hook.startsWith('onTool');

export function Blocks({ plugin }: { plugin: PluginDetails }) {
  const lists = [
    ...BLOCKS.map((kind) => [kind, plugin[kind]] as const),
    ...Map.groupBy(plugin.blocks, ({ kind }) => (kind === 'memory' ? 'memories' : `${kind}s`)),
  ];
  return (
    <>
      {plugin.trace.length > 0 && (
        <Panel title="Where it threw">
          <CodeBlock label="Stack trace" text={plugin.trace.join('\n')} />
        </Panel>
      )}
      {lists
        .filter(([, own]) => own.length > 0)
        .map(([kind, own]) => (
          <Panel key={kind} title={humanise(kind)} aside={<Badge>{own.length}</Badge>}>
            <ul class="rows">
              {own.map(({ name, description }) => (
                <li>
                  <div class="grow">
                    <p class="mono strong">
                      {kind === 'tools' && plugin.state === 'active' ? (
                        <a href={hrefOf('tools', name)}>{name}</a>
                      ) : (
                        name
                      )}
                    </p>
                    <p class="muted clamp">{description}</p>
                  </div>
                </li>
              ))}
            </ul>
          </Panel>
        ))}
    </>
  );
}

export function Requirements({ of }: { of: PluginDetails['requirements'] }) {
  return (
    <ul class="rows">
      {of.map(({ kind, name, version, optional, hint, met }) => (
        <li>
          <div class="grow">
            <p>
              <span class="muted">{kind}</span> <span class="mono">{[name, version].filter(Boolean).join(' ')}</span>
            </p>
            {!met && hint && <p class="muted">{hint}</p>}
          </div>
          <MetBadge met={met} optional={optional} />
        </li>
      ))}
    </ul>
  );
}

interface Need {
  met: boolean;
  optional?: boolean;
}

export const metTone = ({ met, optional }: Need): Tone => (met ? 'success' : optional ? 'warning' : 'danger');

export function MetBadge({ met, optional }: Need) {
  return (
    <Badge dot tone={metTone({ met, optional })}>
      {met ? 'Met' : 'Unmet'}
      {optional && ', optional'}
    </Badge>
  );
}

export function Facts({ plugin }: { plugin: PluginDetails }) {
  const { id, version, author, source, path, requirements } = plugin;
  const facts = Object.entries({ Package: id, Version: version, Author: author, Source: source, Folder: path });
  const hooks = Object.entries(plugin.hooks);
  return (
    <>
      <Panel title="About">
        <dl class="facts">
          {facts.map(
            ([term, value]) =>
              value && (
                <div>
                  <dt>{term}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
      </Panel>
      {requirements.length > 0 && (
        <Panel title="Requirements">
          <Requirements of={requirements} />
        </Panel>
      )}
      {hooks.length > 0 && (
        <Panel title="Hooks">
          <ul class="rows">
            {hooks.map(([hook, tools]) => (
              <li>
                <span class="mono grow">{hook}</span>
                {isToolHook(hook) && <span class="muted">{describeReach(tools)}</span>}
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
