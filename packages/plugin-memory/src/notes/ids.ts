// A note's id is its path in the folder, with `/` between the parts and without `.md`.
import { randomBytes } from 'node:crypto';

const EXTENSION = /\.(md|markdown)$/i;
const MADE_UP = /(^|-)[0-9a-f]{8}$/;
/** A file name can have 255 bytes, and the temporary name of a save adds 11. */
const MAX_NAME_BYTES = 240;
const MAX_ID_CHARS = 1000;
const NOT_ON_WINDOWS = /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export const isNoteName = (name: string) => EXTENSION.test(name);
export const isHidden = (name: string) => name.startsWith('.');

export function idOf(path: string): string {
  const bare = path.replace(/\.md$/, '');
  return isNoteName(bare) ? path : bare;
}

/** Throws unless the id names a file inside the folder. */
export function pathOf(id: string): string {
  const path = isNoteName(id) ? id : `${id}.md`;
  const fault =
    id.length > MAX_ID_CHARS ? `it is over ${MAX_ID_CHARS} characters` : path.split('/').map(faultIn).find(Boolean);
  if (fault)
    throw new Error(`${JSON.stringify(id.slice(0, 100))} cannot be an id: ${fault}. Use one like work/deploys.`);
  return path;
}

function faultIn(name: string): string | undefined {
  if (name === '' || isHidden(name)) return 'a part of it is empty or starts with a dot';
  if (/[\\\p{Cc}\p{Cs}]/u.test(name)) return 'it has a backslash or a control character';
  if (Buffer.byteLength(name) > MAX_NAME_BYTES) return `a part of it is over ${MAX_NAME_BYTES} bytes`;
  if (process.platform === 'win32' && NOT_ON_WINDOWS.test(name)) return 'Windows allows no such file name';
  return undefined;
}

/** From the title or else the date, so that a person can tell the files apart. */
export function newId(title = ''): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [
    new Date().toISOString().slice(0, 10),
  ];
  const slug = [...words.join('-')].slice(0, 48).join('').replace(/-$/, '');
  return `${slug}-${randomBytes(4).toString('hex')}`;
}

/** The file's name, if somebody chose it. One from `newId` may tell of a title that the note no longer has. */
export function chosenName(id: string): string {
  const name = id.slice(id.lastIndexOf('/') + 1).replace(EXTENSION, '');
  return MADE_UP.test(name) ? '' : name;
}
