import { isRecord } from '@tenon/core/internal';
import * as v from 'valibot';

// `v.record` takes an array too, and quietly drops a key such as `constructor`.
export const jsonObject = v.custom<Record<string, unknown>>(isRecord, 'must be an object');
