import type { FinishedCall } from '@tenon/core';
import { checkShape, isRecord } from '@tenon/core/internal';
import type { TableCell, Widget, WidgetData, WidgetType } from '@tenon/sdk';
import { TONES } from '@tenon/sdk/host';
import * as v from 'valibot';
import type { WidgetResult } from '../api.js';

const MAX_ITEMS = 1000;

const text = v.string();
const optionalText = v.optional(text);
const tone = v.optional(v.picklist(TONES));
const isWebAddress = (url: string) => ['http:', 'https:'].includes(URL.parse(url)?.protocol ?? '');
const href = v.optional(v.pipe(text, v.check(isWebAddress, 'must be an http or https URL')));
const listOf = <Item extends v.GenericSchema>(item: Item, most = MAX_ITEMS) =>
  v.pipe(v.array(item), v.maxLength(most, `must have at most ${most} items`));

const richCell = v.object({ text, tone, href });
const plainCell = v.union([text, v.number(), v.boolean(), v.null()]);
const cell: v.GenericSchema<unknown, TableCell> = v.lazy((value) => (isRecord(value) ? richCell : plainCell));
const columns = listOf(
  v.object({ key: text, label: text, type: v.optional(v.picklist(['text', 'number', 'time', 'code'])) }),
  50,
);

const SHAPES: { [Type in WidgetType]: v.GenericSchema<unknown, WidgetData[Type]> } = {
  stat: v.object({ value: v.union([text, v.number()]), unit: optionalText, note: optionalText, tone }),
  // A row may hold more than its columns show, of any type. That stays here.
  table: v.lazy((table) => {
    const keys = v.safeParse(columns, isRecord(table) && table.columns);
    const cells = Object.fromEntries(keys.success ? keys.output.map(({ key }) => [key, v.optional(cell)]) : []);
    return v.object({ columns, rows: listOf(v.object(cells)), note: optionalText });
  }),
  list: v.object({
    items: listOf(v.object({ title: text, description: optionalText, badge: optionalText, tone, href })),
    note: optionalText,
  }),
  chart: v.pipe(
    v.object({
      kind: v.optional(v.picklist(['bar', 'line'])),
      labels: listOf(text),
      labelType: v.optional(v.picklist(['text', 'time'])),
      series: v.pipe(listOf(v.object({ name: text, values: v.array(v.number()), tone }), 8), v.nonEmpty('is empty')),
      note: optionalText,
    }),
    v.check(
      ({ labels, series }) => series.every(({ values }) => values.length === labels.length),
      'must have a value for every label, in each series',
    ),
  ),
  markdown: v.object({ markdown: text }),
};

/** What a widget shows for the end of its call. */
export function widgetResult({ type, tool }: Widget, { result, outcome }: FinishedCall): WidgetResult {
  const said = result.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
  if (outcome === 'unavailable') return { status: outcome, message: said };
  if (result.isError) return { status: 'failed', message: said || `${tool} failed.` };

  const value = result.structuredContent ?? jsonIn(said);
  const isPlainMarkdown = type === 'markdown' && !(isRecord(value) && 'markdown' in value);
  const checked = checkShape(SHAPES[type], isPlainMarkdown ? { markdown: said } : value, 'it');
  if (!checked.mismatch) return { status: 'ready', type, data: checked.value } as WidgetResult;
  const why = value === undefined ? 'it is not JSON, or was cut short at maxResultChars' : checked.mismatch.message;
  return { status: 'failed', message: `What ${tool} returned does not fit a ${type} widget: ${why}.` };
}

function jsonIn(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
