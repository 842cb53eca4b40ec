import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readPage } from './pages.js';

export const relativeLinksIn = (prose) =>
  (prose.match(/(?<=\]\()[^)\s]+/g) ?? []).filter((link) => !URL.canParse(link));

/** A page's headings, as GitHub names them in links. */
const anchorsIn = (path) =>
  (readPage(path).prose.match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

export const brokenLinksIn = ({ path, prose }) =>
  relativeLinksIn(prose).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? resolve(dirname(path), decodeURI(file)) : path;
    return !existsSync(target) || (anchor && target.endsWith('.md') && !anchorsIn(target).includes(anchor));
  });
