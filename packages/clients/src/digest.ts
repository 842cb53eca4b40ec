import { createHash } from 'node:crypto';
import { sortedJson } from '@tenon/core/internal';

/** The same for equal JSON values, whatever the order of their keys. */
export const digestOf = (value: object): string => createHash('sha256').update(sortedJson(value)).digest('hex');
