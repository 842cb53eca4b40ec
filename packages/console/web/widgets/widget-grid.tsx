import type { Widget } from '@tenon/sdk';
import { Play, RefreshCw } from 'lucide';
import type { WidgetResult } from '../../src/api.js';
import { Button } from '../components/button.js';
import { Loading } from '../components/layout.js';
import { Markdown } from '../components/markdown.js';
import { Notice } from '../components/notice.js';
import { PluginLink } from '../plugins/plugin-parts.js';
import { RunProgress } from '../runs/run-progress.js';
import { useRun } from '../runs/use-run.js';
import { Chart } from './chart.js';
import { List, Stat, Table } from './simple-widgets.js';
import { useWidget } from './use-widget.js';

interface Placed {
  plugin: string;
  widget: Widget;
}

export const isStat = ({ widget }: Placed): boolean => widget.type === 'stat';

function Body({ title, result }: { title: string; result: Extract<WidgetResult, { status: 'ready' }> }) {
  switch (result.type) {
    case 'stat':
      return <Stat {...result.data} />;
    case 'table':
      return <Table title={title} {...result.data} />;
    case 'list':
      return <List title={title} {...result.data} />;
    case 'chart':
      return <Chart title={title} {...result.data} />;
    case 'markdown':
      return <Markdown text={result.data.markdown} />;
  }
}

function WidgetPanel({ plugin, widget, credited }: Placed & { credited?: boolean }) {
  // A panel grows as it loads, so it starts a screen ahead.
  const { ref, result: loaded, refresh } = useWidget<HTMLElement>(plugin, widget, '100%');
  const run = useRun<WidgetResult>();
  const manual = loaded?.status === 'needs-click';
  const result = (manual && run.result) || loaded;
  const click = () => run.start('POST /api/widget/run', { body: { plugin, widget: widget.id } });
  return (
    <section ref={ref} class="panel widget" data-type={widget.type}>
      <header class="panel-header">
        <div>
          <h2>{widget.title}</h2>
          {widget.description && <p class="muted">{widget.description}</p>}
        </div>
        {result && result.status !== 'needs-click' && (
          <Button kind="quiet" icon={RefreshCw} label={`Refresh ${widget.title}`} onClick={manual ? click : refresh} />
        )}
      </header>
      {!result && <Loading />}
      {result?.status === 'ready' && <Body title={widget.title} result={result} />}
      {result?.status === 'failed' && <Notice tone="danger" message={result.message} />}
      {result?.status === 'unavailable' && (
        <details class="muted small">
          <summary>Not available yet</summary>
          <p class="prose">{result.message}</p>
        </details>
      )}
      {result?.status === 'needs-click' && (
        <div class="row">
          <Button icon={Play} busy={run.busy} onClick={click}>
            Run {widget.tool}
          </Button>
          <p class="muted small">{result.reason}</p>
        </div>
      )}
      <RunProgress run={run} />
      {credited && (
        <p class="muted small credit">
          From <PluginLink id={plugin} />
        </p>
      )}
    </section>
  );
}

/** Stats stand in a row above the rest. With `credited`, each says which plugin it comes from. */
export function WidgetGrid({ widgets, credited }: { widgets: Placed[]; credited?: boolean }) {
  const row = (className: string, own: Placed[]) =>
    own.length > 0 && (
      <div class={className}>
        {own.map((placed) => (
          <WidgetPanel key={`${placed.plugin} ${placed.widget.id}`} {...placed} credited={credited} />
        ))}
      </div>
    );
  const stats = widgets.filter(isStat);
  const others = widgets.filter((placed) => !isStat(placed));
  return (
    <>
      {row('stats', stats)}
      {row('widgets', others)}
    </>
  );
}
