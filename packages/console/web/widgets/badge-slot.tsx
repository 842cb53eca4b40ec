import type { Widget } from '@tenon/sdk';
import { Badge } from '../components/badge.js';
import { formatValue } from '../support/format.js';
import { toneOf } from './tones.js';
import { useWidget } from './use-widget.js';

export function BadgeSlot({ plugin, widget }: { plugin: string; widget: Widget }) {
  const { ref, result } = useWidget<HTMLSpanElement>(plugin, widget);
  return (
    <span ref={ref} class="badge-slot" title={result && 'message' in result ? result.message : widget.description}>
      {result?.status === 'ready' && result.type === 'stat' && (
        <Badge tone={toneOf(result.data.tone)}>
          {widget.title}: {formatValue(result.data.value)} {result.data.unit}
        </Badge>
      )}
      {result && result.status !== 'ready' && <Badge>{widget.title}: unavailable</Badge>}
    </span>
  );
}
