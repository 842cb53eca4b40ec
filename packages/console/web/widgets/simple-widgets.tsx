import type { ListData, StatData, TableCell, TableData } from '@tenon/sdk';
import type { ComponentChildren } from 'preact';
import { Badge } from '../components/badge.js';
import { ExternalLink, Scroller } from '../components/layout.js';
import { formatTime, formatValue } from '../support/format.js';
import { own } from '../support/values.js';
import { toneOf } from './tones.js';

const MOMENT = {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
} as const;

export const Note = ({ text }: { text?: string }) => (text ? <p class="muted small">{text}</p> : null);

export const Nothing = ({ note }: { note?: string }) => <p class="nothing muted">{note ?? 'Nothing to show yet.'}</p>;

const linked = (content: ComponentChildren, href?: string) =>
  href ? <ExternalLink href={href}>{content}</ExternalLink> : content;

export function Stat({ value, unit, note, tone }: StatData) {
  return (
    <div>
      <p class="stat" data-tone={toneOf(tone)}>
        {formatValue(value)} {unit && <span class="muted">{unit}</span>}
      </p>
      <Note text={note} />
    </div>
  );
}

function drawCell(cell: TableCell | undefined, type: TableData['columns'][number]['type']): ComponentChildren {
  if (cell === null || cell === undefined) return null;
  if (typeof cell === 'boolean') return cell ? 'Yes' : 'No';
  if (typeof cell === 'object') {
    const text = drawCell(cell.text, type);
    return linked(cell.tone ? <Badge tone={toneOf(cell.tone)}>{text}</Badge> : text, cell.href);
  }
  // A number in any other column may be an id or a year, which takes no separators.
  if (type === 'number') return formatValue(cell);
  return type === 'time' ? formatTime(String(cell), MOMENT) : cell;
}

export function Table({ title, columns, rows, note }: TableData & { title: string }) {
  if (rows.length === 0) return <Nothing note={note} />;
  return (
    <>
      <Scroller label={title}>
        <table>
          <thead>
            <tr>
              {columns.map(({ label, type }) => (
                <th data-type={type}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                {columns.map(({ key, type }) => (
                  <td data-type={type}>{drawCell(own(row, key), type)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Note text={note} />
    </>
  );
}

export function List({ title, items, note }: ListData & { title: string }) {
  if (items.length === 0) return <Nothing note={note} />;
  return (
    <>
      <Scroller label={title}>
        <ul class="rows">
          {items.map((item) => (
            <li>
              <div class="grow">
                <p class="strong">{linked(item.title, item.href)}</p>
                {item.description && <p class="muted">{item.description}</p>}
              </div>
              {item.badge && <Badge tone={toneOf(item.tone)}>{item.badge}</Badge>}
            </li>
          ))}
        </ul>
      </Scroller>
      <Note text={note} />
    </>
  );
}
