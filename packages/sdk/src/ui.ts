export const ICON_NAMES = [
  'activity',
  'archive',
  'bell',
  'book',
  'bot',
  'bug',
  'calendar',
  'chart',
  'check',
  'clock',
  'cloud',
  'code',
  'database',
  'download',
  'file',
  'folder',
  'git',
  'globe',
  'key',
  'link',
  'list',
  'mail',
  'message',
  'money',
  'play',
  'plug',
  'refresh',
  'search',
  'settings',
  'shield',
  'terminal',
  'trash',
  'upload',
  'users',
] as const;

export const WIDGET_TYPES = ['stat', 'table', 'list', 'chart', 'markdown'] as const;
export const TONES = ['neutral', 'good', 'warning', 'bad'] as const;

export type IconName = (typeof ICON_NAMES)[number];
/** A name from the list, or one emoji. Never a URL or markup. */
export type Icon = IconName | (string & {});
export type WidgetType = (typeof WIDGET_TYPES)[number];
/** How a value is coloured. Default: `neutral`. */
export type Tone = (typeof TONES)[number];

/** A call to one of the plugin's own tools. It goes through the pipeline like any other. */
interface UiCall {
  /** Letters, digits, `_` and `-`. Slots and pages refer to it by this. */
  id: string;
  description?: string;
  tool: string;
  /** Plain JSON, sent with every call. The page cannot change it. */
  input?: Record<string, unknown>;
}

/** Shows what a tool returns. Unless the tool has `readOnlyHint`, it runs only when the person clicks. */
export interface Widget extends UiCall {
  /** Decides what the tool must return: see `WidgetData`. */
  type: WidgetType;
  title: string;
  /** Loads again this often while it is on screen. From 2 to 86,400. */
  refreshSeconds?: number;
}

/** A button. Whatever the tool requires and `input` leaves out is asked for in a form. */
export interface Action extends UiCall {
  label: string;
  icon?: Icon;
  /** A question that the person must say yes to first. */
  confirm?: string;
}

/** A page, with an entry in the sidebar. */
export interface SidebarItem {
  id: string;
  title: string;
  description?: string;
  icon?: Icon;
  /** The ids of its widgets, in order. */
  widgets?: readonly string[];
  /** The ids of its buttons, in order. */
  actions?: readonly string[];
}

/** Places in the console's own pages. */
export interface Slots {
  /** The id of a `stat` widget, shown on the plugin's card. */
  badge?: string;
  /** The ids of widgets for the dashboard's summary. */
  dashboard?: readonly string[];
  /** The ids of widgets for the plugin's own page. */
  details?: readonly string[];
  /** The ids of buttons for the plugin's own page. */
  toolbar?: readonly string[];
}

/**
 * What a plugin adds to the console. It is plain JSON: no plugin code runs in the browser, and text stays text.
 *
 * @example
 * const ui: Ui = {
 *   icon: 'book',
 *   widgets: [{ id: 'total', type: 'stat', title: 'Notes', tool: 'count_notes' }],
 *   slots: { badge: 'total' },
 * };
 */
export interface Ui {
  icon?: Icon;
  slots?: Slots;
  sidebarItems?: readonly SidebarItem[];
  widgets?: readonly Widget[];
  actions?: readonly Action[];
}

export interface StatData {
  value: string | number;
  /** Follows the value: `ms`, `%`, `open`. */
  unit?: string;
  /** A line under the value. */
  note?: string;
  tone?: Tone;
}

/** `href` is an http or https URL. */
export type TableCell = string | number | boolean | null | { text: string; tone?: Tone; href?: string };

export interface TableData {
  /** A `time` column holds ISO 8601 strings, which are shown in the person's time zone. Default: `text`. */
  columns: { key: string; label: string; type?: 'text' | 'number' | 'time' | 'code' }[];
  /** At most 1,000. */
  rows: Record<string, TableCell | undefined>[];
  /** A line under the table, or in its place if there are no rows. */
  note?: string;
}

export interface ListData {
  /** At most 1,000. `href` is an http or https URL; `tone` colours the `badge`. */
  items: { title: string; description?: string; badge?: string; tone?: Tone; href?: string }[];
  /** A line under the list, or in its place if there are no items. */
  note?: string;
}

export interface ChartData {
  /** Bars of several series are stacked. Default: `bar`. */
  kind?: 'bar' | 'line';
  /** Along the x axis. At most 1,000. */
  labels: string[];
  /** With `time`, the labels are ISO 8601 strings, which are shown in the person's time zone. Default: `text`. */
  labelType?: 'text' | 'time';
  /** One to eight, each with a value for every label. */
  series: { name: string; values: number[]; tone?: Tone }[];
  note?: string;
}

export interface MarkdownData {
  /** HTML in it is shown as text, and images are not loaded. */
  markdown: string;
}

/** What the tool behind each type of widget returns. For `markdown`, a plain string will do too. */
export interface WidgetData {
  stat: StatData;
  table: TableData;
  list: ListData;
  chart: ChartData;
  markdown: MarkdownData;
}
