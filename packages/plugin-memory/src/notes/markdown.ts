// A note's text, with optional YAML front matter.
import { Document, isMap, parseDocument } from 'yaml';

const FRONT_MATTER = /^(\s*---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
// What tells broken front matter from prose after a horizontal rule.
const OPENS_WITH_KEY = /^\s*---[ \t]*\n\s*[\w-]+:(?!\/\/)/;
const MAX_FRONT_MATTER_CHARS = 32_000;
// Values stay as they were typed: 1.10 is not a number, and 007 keeps its zeros.
const YAML = { schema: 'failsafe', customTags: ['null' as const], logLevel: 'error' as const };

export interface Markdown {
  frontMatter?: Document;
  fields: Record<string, unknown>;
  text: string;
  /** What is wrong with the front matter, which then counts as text. */
  fault?: string;
}

export function parseMarkdown(source: string): Markdown {
  const whole = source.replace(/\r\n?/g, '\n');
  const asText = (fault?: string): Markdown => ({
    fields: {},
    text: tidy(whole),
    fault: OPENS_WITH_KEY.test(whole) ? fault : undefined,
  });
  const [block, opening = '', yaml = ''] = FRONT_MATTER.exec(whole.slice(0, MAX_FRONT_MATTER_CHARS)) ?? [];
  if (!block) return asText(`no line of three dashes ends it within ${MAX_FRONT_MATTER_CHARS} characters`);

  // The empty lines make a line number in an error the file's own.
  const frontMatter = parseDocument(opening.replace(/[^\n]/g, '') + yaml, YAML);
  try {
    if (frontMatter.errors[0]) throw frontMatter.errors[0];
    if (!isMap(frontMatter.contents) && frontMatter.contents !== null) return asText('it is not keys and values');
    return { frontMatter, fields: frontMatter.toJS() ?? {}, text: tidy(whole.slice(block.length)) };
  } catch (error) {
    return asText((error as Error).message.replace(/:?\n.*/s, ''));
  }
}

/** Sets some fields in the front matter that was there. An empty value removes its field, and `undefined` leaves it. */
export function formatMarkdown(
  text: string,
  changes: Record<string, string | string[] | undefined>,
  frontMatter: Document = new Document(undefined, YAML),
): string {
  if (!isMap(frontMatter.contents)) frontMatter.contents = frontMatter.createNode({});
  for (const [key, value] of Object.entries(changes)) {
    if (value?.length === 0) frontMatter.delete(key);
    else if (value !== undefined) frontMatter.set(key, value);
  }
  const yaml = frontMatter.toString({ lineWidth: 0, flowCollectionPadding: false });
  const body = `${tidy(text.replace(/\r\n?/g, '\n'))}\n`;
  if (yaml.length > MAX_FRONT_MATTER_CHARS - 10) throw new Error('The front matter would be too long. Use fewer tags.');
  if (yaml !== '{}\n') return `---\n${yaml}---\n\n${body}`;
  // Empty front matter keeps the text's own first lines from being read as some.
  return /^\s*---/.test(body) ? `---\n---\n\n${body}` : body;
}

/** The first line keeps its indentation, which may make it code. */
function tidy(text: string): string {
  const start = text.lastIndexOf('\n', text.length - text.trimStart().length) + 1;
  return text.slice(start).trimEnd();
}
