import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from '@typescript/typescript6';
import { expect, test } from 'vitest';
import { packagesIn, readManifest, typedEntries } from '../../scripts/lib/workspace.js';

const libraries = packagesIn('packages').filter((folder) => typedEntries(folder).length > 0);
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
const nameOf = (statement) => (statement.name ?? statement.declarationList.declarations[0].name).text;

function exportsOf(file) {
  return file.statements.filter(ts.isExportDeclaration).flatMap((statement) => {
    const names = statement.exportClause?.elements;
    return names ? names.map(({ name }) => name.text) : [statement.getText()];
  });
}

function declarationsOf(file) {
  return file.statements
    .filter((statement) => !ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement))
    .map((statement) => [nameOf(statement), printer.printNode(ts.EmitHint.Unspecified, statement, file)]);
}

/** What each entry exports, then every declaration that those reach. Sorted and bare, so that only a change shows. */
function describeApi(folder) {
  const { name } = readManifest(folder);
  const entries = typedEntries(folder).map(({ subpath, types }) =>
    [`${name}${subpath.slice(1)} exports:`, ...exportsOf(parse(join(folder, types))).sort()].join('\n  '),
  );
  const declarations = readdirSync(join(folder, 'dist'), { recursive: true })
    .filter((path) => path.endsWith('.d.ts'))
    .sort()
    .flatMap((path) => declarationsOf(parse(join(folder, 'dist', path))))
    .sort(([a], [b]) => a.localeCompare(b, 'en'));
  return `${[...entries, ...declarations.map(([, text]) => text)].join('\n\n')}\n`;
}

test.each(libraries.map((folder) => [basename(folder), folder]))(
  'the public API of %s is as recorded; if the change is meant, run `npm run api`',
  (name, folder) => expect(describeApi(folder)).toMatchFileSnapshot(`api/${name}.txt`),
);
