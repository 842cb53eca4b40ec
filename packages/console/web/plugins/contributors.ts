import { computed } from '@preact/signals';
import { plugins } from '../state/live.js';

/** The plugins whose pages and slots are shown. */
export const contributors = computed(() =>
  plugins.value.flatMap(({ ui, ...plugin }) => (ui && plugin.state === 'active' ? [{ ...plugin, ui }] : [])),
);

/** The widgets or actions that a slot or a page names, in its order. */
export const pick = <Item extends { id: string }>(items: readonly Item[] = [], ids: readonly string[] = []): Item[] =>
  ids.flatMap((id) => items.find((item) => item.id === id) ?? []);
