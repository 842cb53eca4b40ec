const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 3 });

export const formatNumber = (value: number): string => NUMBER.format(value);

export const count = (amount: number, noun: string): string =>
  `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export function formatDuration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 0.01 ? '<0.01 ms' : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}

/** `maxFileBytes` and `max_file_bytes` both give "Max file bytes". */
export function humanise(key: string): string {
  const words = key.replace(/([a-z\d])([A-Z])/g, '$1 $2').replace(/[_-]+/g, ' ');
  return words.toLowerCase().replace(/\b(?:api|id|url|uri|json|http)\b|^./g, (start) => start.toUpperCase());
}

export const prettyJson = (value: unknown): string => JSON.stringify(value, null, 2) ?? '';

/** The object or the list that a text is the JSON of. Text that would not be written back the same gives nothing. */
export function dataIn(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return value && typeof value === 'object' && JSON.stringify(value) === text ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Whether every word of the query occurs in one of the texts. */
export function matches(query: string, texts: readonly (string | null | undefined)[]): boolean {
  const all = texts.join('\n').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

export const formatValue = (value: string | number): string =>
  typeof value === 'number' ? formatNumber(value) : value;

/** In the person's time zone. A date with no time is the same day everywhere, and other text is left as it is. */
export function formatTime(iso: string, format: Intl.DateTimeFormatOptions): string {
  const time = new Date(iso);
  if (Number.isNaN(time.getTime())) return iso;
  const isDay = /^\d{4}-\d\d-\d\d$/.test(iso);
  return time.toLocaleString(
    undefined,
    isDay ? { month: 'short', day: 'numeric', year: format.year, timeZone: 'UTC' } : format,
  );
}
