import { KeyRound, MapPinOff } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { Empty, Loading, Page } from '../components/layout.js';
import { Notice } from '../components/notice.js';
import { ContributedPage } from '../pages/contributed-page.js';
import { DashboardPage } from '../pages/dashboard-page.js';
import { HooksPage } from '../pages/hooks-page.js';
import { PlaygroundPage } from '../pages/playground-page.js';
import { PluginPage } from '../pages/plugin-page.js';
import { PluginsPage } from '../pages/plugins-page.js';
import { RequirementsPage } from '../pages/requirements-page.js';
import { connection, state } from '../state/live.js';
import { route } from '../state/route.js';
import { Banners } from './banners.js';
import { Overlays } from './overlays.js';
import { Sidebar } from './sidebar.js';

function pageFor([section, first, second]: string[]): ComponentChildren {
  if (section === undefined) return <DashboardPage />;
  if (section === 'plugins') return first ? <PluginPage id={first} source={second} /> : <PluginsPage />;
  if (section === 'tools') return <PlaygroundPage name={first} />;
  if (section === 'hooks') return <HooksPage />;
  if (section === 'requirements') return <RequirementsPage />;
  if (section === 'pages' && first && second) return <ContributedPage plugin={first} id={second} />;
  return (
    <Page title="Not found">
      <Empty icon={MapPinOff} title="There is no page at this address." />
    </Page>
  );
}

function CurrentPage() {
  const [thrown] = useErrorBoundary();
  if (!thrown) return <>{state.value ? pageFor(route.value) : <Loading />}</>;
  return (
    <Page title="This page could not be drawn">
      <Notice tone="danger" message={String(thrown)} hint="The other pages still work. Please report this." alert />
    </Page>
  );
}

function focusSearch(event: KeyboardEvent): void {
  const typing = (event.target as Element).closest('input, textarea, select, dialog');
  const search = document.querySelector<HTMLElement>('input[type="search"]');
  if (event.key !== '/' || event.ctrlKey || event.metaKey || typing || !search) return;
  event.preventDefault();
  search.focus();
}

export function App() {
  const main = useRef<HTMLElement>(null);
  // The playground keeps its search, and the keyboard's place, from one tool to the next.
  const page = route.value[0] === 'tools' ? 'tools' : JSON.stringify(route.value);
  const shown = useRef(page);

  useEffect(() => document.addEventListener('keydown', focusSearch), []);
  useLayoutEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  if (connection.value === 'unauthorised') {
    return (
      <main class="alone">
        <Page title="This tab has no access">
          <Empty icon={KeyRound} title="The console's token is missing or out of date.">
            Open the whole address that <code>tenon console</code> printed. It changes with each start.
          </Empty>
        </Page>
      </main>
    );
  }
  return (
    <div class="shell">
      <Sidebar onSkip={() => main.current?.focus()} />
      <main ref={main} tabIndex={-1}>
        <Banners />
        <CurrentPage key={page} />
      </main>
      <Overlays />
    </div>
  );
}
