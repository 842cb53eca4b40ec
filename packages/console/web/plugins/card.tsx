import type { PluginCard } from '../../src/api.js';
import { count } from '../support/format.js';
import { BadgeSlot } from '../widgets/badge-slot.js';
import { pick } from './contributors.js';
import { EnableSwitch, PluginBadges, PluginMark, PluginProblem, pluginHref } from './plugin-parts.js';

export function Card({ plugin }: { plugin: PluginCard }) {
  const { ui, state, version, source, toolCount } = plugin;
  const [problem, ...more] = state === 'disabled' ? [] : plugin.problems;
  const [badge] = state === 'active' && ui?.slots?.badge ? pick(ui.widgets, [ui.slots.badge]) : [];
  const facts = [version && `v${version}`, source, toolCount > 0 && count(toolCount, 'tool')];
  return (
    <article class="card" data-state={state}>
      <header>
        <PluginMark plugin={plugin} />
        <div class="grow">
          <h3 class="truncate">
            <a href={pluginHref(plugin)}>{plugin.name}</a>
          </h3>
          <p class="muted small truncate">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <EnableSwitch plugin={plugin} />
      </header>
      {plugin.description && <p class="muted clamp">{plugin.description}</p>}
      {problem && <PluginProblem plugin={plugin} problem={problem} />}
      {more.length > 0 && <p class="muted small">and {count(more.length, 'more problem')}</p>}
      <footer class="row tight">
        <PluginBadges plugin={plugin} />
        {badge && <BadgeSlot plugin={plugin.id} widget={badge} />}
      </footer>
    </article>
  );
}
