import type { Report } from './report.js';

const inline = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#&|~$:@]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');

/** A fence longer than any run of backticks in the text, so that the text cannot end it. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

export function toMarkdown({ title, summary, sections }: Report): string {
  const blocks = sections.flatMap(({ heading, details, text }) => [
    `## ${inline(heading)}`,
    inline(details),
    fenced(text),
  ]);
  return `${[`# ${inline(title)}`, inline(summary), ...blocks].join('\n\n')}\n`;
}
