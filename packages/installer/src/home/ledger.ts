// The names that were installed here, so that `uninstall` knows one whose files are gone but whose settings are not.
import { homeLayout, readStored, updateStored } from '@tenon/core/internal';
import * as v from 'valibot';

const stateShape = v.picklist(['installed', 'uninstalled']);
const FORMAT = { version: 1, shape: v.object({ plugins: v.optional(v.record(v.string(), stateShape), {}) }) };

export const readLedger = (home: string) => readStored(FORMAT, homeLayout.installs(home)).value.plugins;

export function noteInLedger(
  home: string,
  id: string,
  state: v.InferOutput<typeof stateShape> | undefined,
): Promise<void> {
  return updateStored(FORMAT, homeLayout.installs(home), ({ plugins }) => ({ plugins: { ...plugins, [id]: state } }));
}
