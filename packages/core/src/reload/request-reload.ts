import { homeLayout } from '../storage/home.js';
import { editFile } from '../storage/stored-file.js';

/** Has every running host that watches this home reload thoroughly. */
export function requestReload(home: string): Promise<void> {
  return editFile(homeLayout.reload(home), () => `${JSON.stringify({ version: 1, at: new Date() })}\n`);
}
