import { pathToFileURL } from 'node:url';

/** The tools of the project in the working folder: the very modules that Tenon loads as plugins. */
export const { default: tools } = await import(pathToFileURL('tools.js').href);
