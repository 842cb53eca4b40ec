// The manual is in the package only while that is packed: `node build/manual.js add`, then `remove`.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

// The package has a README of its own, but not the repository's source or examples.
const LINK_TO_SOURCE = /\[([^\]]+)\]\(\.\.\/(?!README\.md)([^)]+)\)/g;

const asPath = (_link, text, path) => (text === `\`${path}\`` ? text : `${text} (\`${path}\` in the repository)`);

rmSync('docs', { recursive: true, force: true });
if (process.argv[2] === 'add') {
  cpSync('../../docs', 'docs', { recursive: true });
  for (const page of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
    writeFileSync(`docs/${page}`, readFileSync(`docs/${page}`, 'utf8').replace(LINK_TO_SOURCE, asPath));
  }
}
