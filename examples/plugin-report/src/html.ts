import escapeHtml from 'escape-html';
import type { Report } from './report.js';

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
section { margin-top: 1.5rem; border-top: 1px solid #8886; }
h2 { margin-bottom: 0; font-size: 1.2rem; }
small { opacity: 0.75; }
section p { white-space: pre-wrap; }
`;

export function toHtml({ title, summary, sections }: Report): string {
  const notes = sections.map(
    ({ heading, details, text }) => `<section>
<h2 dir="auto">${escapeHtml(heading)}</h2>
<small>${escapeHtml(details)}</small>
<p dir="auto">${escapeHtml(text)}</p>
</section>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<h1>${escapeHtml(title)}</h1>
<p>${escapeHtml(summary)}</p>
${notes.join('\n')}
</html>
`;
}
