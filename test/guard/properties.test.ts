import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { guarded, labelledCommands } from './guarded.js';

const SEEDED = { seed: 20270102, numRuns: 200 };
const table = labelledCommands();
const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const denied = fc.constantFrom(
  ...table.filter(({ label, command }) => label.startsWith('deny') && !command.includes('unterminated')),
);

const PREFIXES = ['', 'sudo -u root', 'env A=1', 'nohup', 'timeout 5', 'nice -n 3', 'command', 'xargs', 'npx -y'];
const WRAPPERS = [
  ...PREFIXES.map((prefix) => (code) => `${prefix} /bin/bash -ec ${quote(code)}`),
  (code) => `eval ${quote(code)}`,
  (code) => `printf %s ${quote(code)} | sh`,
  (code) => `sh <<< ${quote(code)}`,
  (code, depth) => `bash <<'END${depth}'\n${code}\nEND${depth}`,
  (code) => `script=${quote(code)}; sh -c "$script"`,
  (code) => `find . -name x -exec sh -c ${quote(code.replaceAll('{}', '{""}'))} \\;`,
  (code) => `( ${code}\n) | cat`,
  (code) => `true && { ${code}\n}`,
  (code) => `echo "$( ${code}\n)"`,
  (code) => `cat <( ${code}\n)`,
  (code) => `if true; then ${code}\nfi`,
  (code) => `for i in 1; do ${code}\ndone`,
  (code, depth) => `f${depth}() { ${code}\n}; f${depth}`,
];

test('a denied command stays denied in any nest of wrappers', async () => {
  const { bash } = await guarded();
  const nests = fc.array(fc.constantFrom(...WRAPPERS), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(denied, nests, async ({ command, label }, wrappers) => {
      const wrapped = wrappers.reduce((code, wrap, depth) => wrap(code, depth), command);
      expect(await bash(wrapped), wrapped).toBe(label);
    }),
    SEEDED,
  );
});

test('any command is harmless as a quoted argument', async () => {
  const { bash } = await guarded();
  const texts = fc.oneof(fc.constantFrom(...table.map(({ command }) => command)), fc.string());
  await fc.assert(
    fc.property(fc.constantFrom('echo', 'git commit -m', 'sudo echo'), texts, async (program, text) => {
      expect(await bash(`${program} ${quote(text)}`)).toBe('allow');
    }),
    SEEDED,
  );
});

// A guard that throws or is late is denied by the host, with no rule's name.
test('any text gets its verdict from a rule, within the deadline', async () => {
  const { bash } = await guarded();
  const pieces = fc.oneof(
    fc.constantFrom(...table.flatMap(({ command }) => command.split(' '))),
    fc.constantFrom(...'()[]{}<>|&;$`"\'\\*?~#=\n\0', '$(', '${', '((', '<<', '--', '--=', '-', '__proto__', '[z-a]'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), fc.constantFrom(' ', ''), async (words, gap) => {
      expect(await bash(words.join(gap))).toMatch(/^(allow|(ask|deny) [a-z-]+)$/);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('a command that is past a limit is an ask', async () => {
  const { bash } = await guarded();
  const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
  const commands = {
    length: `echo ${'a'.repeat(200_000)}`,
    substitutions: `${'echo $('.repeat(50)}ls${')'.repeat(50)}`,
    parentheses: '$('.repeat(90_000),
    wrappers: `${'sudo '.repeat(50)}ls`,
    evals: 'x=\'eval "$x"\'; eval "$x"',
    braces: `echo ${'{a,b}'.repeat(30)}`,
    variables: `a=aaaa; ${'a=$a$a; '.repeat(40)}`,
    functions: `f0() { :; }; ${times(15, (i) => `f${i + 1}() { f${i}; f${i}; f${i}; }; `)}`,
    loops: `${'for i in a b c d e f; do '.repeat(12)}:${'; done'.repeat(12)}`,
  };
  for (const [name, command] of Object.entries(commands)) expect(await bash(command), name).toBe('ask unreadable');
  expect(await bash(`cat > big.txt <<'EOF'\n${'rm -rf /\n'.repeat(20_000)}EOF`)).toBe('allow');
});
