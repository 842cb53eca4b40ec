import { Blocks, FlaskConical, LayoutDashboard, ListOrdered, Menu, Waypoints, X } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../components/icon.js';
import { contributors } from '../plugins/contributors.js';
import { NamedIcon } from '../plugins/named-icon.js';
import { connection, isLive } from '../state/live.js';
import { hrefOf, route } from '../state/route.js';
import { ProjectButton } from './project.js';
import { ThemeButton } from './theme.js';

const PAGES = [
  { steps: [], title: 'Dashboard', icon: LayoutDashboard },
  { steps: ['plugins'], title: 'Plugins', icon: Blocks },
  { steps: ['tools'], title: 'Playground', icon: FlaskConical },
  { steps: ['hooks'], title: 'Hooks', icon: ListOrdered },
  { steps: ['requirements'], title: 'Requirements', icon: Waypoints },
];

function Status() {
  const [tone, text] =
    connection.value !== 'open' ? ['danger', 'Offline'] : isLive.value ? ['success', 'Live'] : ['warning', 'Starting'];
  return (
    <span class="status dot" data-tone={tone} role="status">
      {text}
    </span>
  );
}

export function Sidebar({ onSkip }: { onSkip(): void }) {
  const [open, setOpen] = useState(false);
  const link = (steps: string[], icon: ComponentChildren, title: string) => {
    const current = steps.length ? steps.every((step, index) => step === route.value[index]) : !route.value.length;
    return (
      <a href={hrefOf(...steps)} aria-current={current ? 'page' : undefined} onClick={() => setOpen(false)}>
        {icon}
        <span class="truncate">{title}</span>
      </a>
    );
  };
  const contributed = contributors.value.flatMap(({ id, ui }) =>
    (ui.sidebarItems ?? []).map((item) =>
      link(['pages', id, item.id], <NamedIcon name={item.icon ?? ui.icon} />, item.title),
    ),
  );
  return (
    <header class="sidebar" data-open={open}>
      <button type="button" class="button skip" onClick={onSkip}>
        Skip to the page
      </button>
      <div class="brand">
        <span class="logo" />
        <span class="brand-name">Tenon</span>
        <Status />
        <button
          type="button"
          class="button menu"
          data-kind="quiet"
          aria-label="Menu"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon of={open ? X : Menu} />
        </button>
      </div>
      <nav aria-label="Pages">
        {PAGES.map(({ steps, icon, title }) => link(steps, <Icon of={icon} />, title))}
        {contributed.length > 0 && <p class="eyebrow">From plugins</p>}
        {contributed}
      </nav>
      <div class="sidebar-foot">
        <ProjectButton />
        <ThemeButton />
      </div>
    </header>
  );
}
