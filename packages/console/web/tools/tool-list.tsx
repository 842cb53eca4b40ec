import { useMemo, useState } from 'preact/hooks';
import type { ToolRow } from '../../src/api.js';
import { SearchBox } from '../components/controls.js';
import { findPlugin } from '../state/live.js';
import { hrefOf } from '../state/route.js';
import { count, matches } from '../support/format.js';

/** The list is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

export function ToolList({ tools, selected }: { tools: ToolRow[]; selected?: string }) {
  const [query, setQuery] = useState('');
  const found = useMemo(
    () => tools.filter(({ name, title, description, plugin }) => matches(query, [name, title, description, plugin])),
    [tools, query],
  );
  const stop = found.find(({ name }) => name === selected) ?? found[0];
  const groups = [...Map.groupBy(found, ({ plugin }) => plugin)];
  return (
    <nav class="tool-list" aria-label="Tools" onKeyDown={moveFocus}>
      <SearchBox label="Search tools" value={query} onInput={setQuery} />
      <p class="muted small" role="status">
        {count(found.length, 'tool')}
      </p>
      <div class="tool-groups">
        {groups.map(([plugin, own]) => (
          <div key={plugin}>
            <p class="eyebrow truncate">{findPlugin(plugin)?.name ?? plugin}</p>
            {own.map((tool) => (
              <a
                key={tool.name}
                class="mono truncate"
                href={hrefOf('tools', tool.name)}
                title={tool.description}
                tabIndex={tool === stop ? 0 : -1}
                aria-current={tool.name === selected ? 'page' : undefined}
              >
                {tool.name}
              </a>
            ))}
          </div>
        ))}
      </div>
    </nav>
  );
}
