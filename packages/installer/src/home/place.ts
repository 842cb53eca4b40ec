import { join } from 'node:path';
import { fail, homeLayout } from '@tenon/core/internal';

const WORD = String.raw`[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.~ -]*[\p{L}\p{M}\p{N}_~-])?`;
const SAFE_NAME = new RegExp(`^(?:@${WORD}/)?(?!(?:node_modules|__MACOSX)$)${WORD}$`, 'u');

/** Where a plugin of this name goes. The name comes from the package, so it is not trusted to be a path. */
export function placeFor(home: string, id: string): string {
  if (id.length > 214 || !SAFE_NAME.test(id)) {
    fail(
      'manifest_invalid',
      `${JSON.stringify(id.slice(0, 220))} cannot be a plugin's name`,
      'Set "name" in its package.json to an npm name, such as "notes" or "@acme/notes".',
    );
  }
  return join(homeLayout.plugins(home), id);
}
