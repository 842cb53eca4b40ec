import type { JsonSchema } from '@tenon/sdk';
import { isRecord } from '../support/values.js';
import { requiredOf } from './keywords.js';
import { namedChild, Place } from './place.js';
import { readAs } from './readings.js';

export type Repair = (value: unknown) => unknown;

/**
 * Mends the slips that models make, wherever the schema leaves one reading: `"3"` for 3, `"false"` for false, an
 * object sent as JSON text, `null` for a field left out. It also revives dates and bigints. Objects change in place.
 */
export function createRepair(schema: JsonSchema): Repair {
  let root: Place | undefined;
  return (input) => {
    root ??= new Place([schema], schema);
    return repair(input, root);
  };
}

function repair(sent: unknown, place: Place): unknown {
  if ((place.takesText && typeof sent === 'string') || !place.types) return sent;
  const value = typeof sent === 'object' ? sent : readAs(sent, place.types);
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) value[index] = repair(value[index], place.child(index));
  } else if (isRecord(value) && place.takesObjects) {
    const object = place.narrowedTo(value);
    for (const key of Object.keys(value)) {
      const item = value[key];
      const mended = repair(item, object.child(key));
      if (item === null && meansAbsent(object, key)) delete value[key];
      else if (mended !== item) value[key] = mended;
    }
  }
  return value;
}

function meansAbsent(place: Place, key: string): boolean {
  const { types } = place.child(key);
  if (!types?.size || types.has('null')) return false;
  const objects = place.formsOf('object');
  return objects.some((form) => namedChild(form, key)) && !objects.every((form) => requiredOf(form).includes(key));
}
