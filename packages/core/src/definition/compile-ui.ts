import type { Problem, Ui } from '@tenon/sdk';
import { ICON_NAMES, WIDGET_TYPES } from '@tenon/sdk/host';
import * as v from 'valibot';
import { describeThrown } from '../problems.js';
import { uiProblem } from '../registry/linked-ui.js';
import { didYouMean } from '../support/nearest.js';
import { checkShape, closedObject, nonEmptyString } from '../support/shape.js';
import { isRecord } from '../support/values.js';

// Built at first use: the pattern holds every emoji, and most plugins name an icon.
// biome-ignore lint/complexity/useRegexLiterals: the v flag is newer than the compiler's target
const isEmoji = (text: string) => new RegExp('^(?:\\p{RGI_Emoji}|\\p{Extended_Pictographic})$', 'v').test(text);

const icon = v.optional(
  v.pipe(
    v.string(),
    v.check(
      (text) => (ICON_NAMES as readonly string[]).includes(text) || isEmoji(text),
      ({ input }) =>
        `must be one emoji or an icon's name.${didYouMean(input, ICON_NAMES) || ` The names are: ${ICON_NAMES.join(', ')}.`}`,
    ),
  ),
);

function isPlainJson(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isPlainJson);
  if (!isRecord(value)) return value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return isPlain && Object.values(value).every((item) => item === undefined || isPlainJson(item));
}

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, _ or -'));
const ids = v.optional(v.array(v.string()));
const description = v.optional(v.string());
const call = {
  id,
  description,
  tool: nonEmptyString,
  input: v.optional(v.custom((input) => isRecord(input) && isPlainJson(input), 'must be an object of plain JSON')),
};

const PARTS = {
  widgets: closedObject({
    ...call,
    type: v.picklist(WIDGET_TYPES),
    title: nonEmptyString,
    refreshSeconds: v.optional(v.pipe(v.number(), v.minValue(2), v.maxValue(86_400))),
  }),
  actions: closedObject({ ...call, label: nonEmptyString, icon, confirm: v.optional(nonEmptyString) }),
  sidebarItems: closedObject({ id, title: nonEmptyString, description, icon, widgets: ids, actions: ids }),
};

const list = v.optional(v.array(v.unknown()));
const uiShape = closedObject({
  icon,
  slots: v.optional(closedObject({ badge: v.optional(v.string()), dashboard: ids, details: ids, toolbar: ids })),
  sidebarItems: list,
  widgets: list,
  actions: list,
});

/** Checks a plugin's `ui`. A bad widget, action or page costs only itself, and no mistake here costs the plugin. */
export function compileUi(declared: unknown): { outline?: Ui; problems: Problem[] } {
  if (declared === undefined) return { problems: [] };
  const problems: Problem[] = [];
  const accept = <Shape extends v.GenericSchema>(shape: Shape, value: unknown, label: string) => {
    try {
      const checked = checkShape(shape, value, 'it');
      if (!checked.mismatch) return checked.value;
      throw new Error(checked.mismatch.message);
    } catch (error) {
      problems.push(uiProblem(`${label} was refused: ${describeThrown(error)}`));
      return undefined;
    }
  };

  const ui = accept(uiShape, declared, 'Its ui');
  if (!ui) return { problems };
  for (const key of Object.keys(PARTS) as (keyof typeof PARTS)[]) {
    const seen = new Set<string>();
    const unique = v.pipe(
      PARTS[key] as v.GenericSchema<unknown, { id: string }>,
      v.check((part) => seen.size < seen.add(part.id).size, 'has the id of an earlier one'),
    );
    ui[key] &&= ui[key].flatMap((part, index) => accept(unique, part, `Its ui.${key}[${index}]`) ?? []);
  }
  // Through JSON, so that a plugin looks the same whether it was imported or read from the cache.
  return { outline: JSON.parse(JSON.stringify(ui)), problems };
}
