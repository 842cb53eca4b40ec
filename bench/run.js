// Prints Markdown; docs/performance.md gives the options and the method.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { interleave } from './lib/rounds.js';
import { table, verdictTable } from './lib/table.js';
import { judge } from './lib/targets.js';

const DEFAULT_ROUNDS = 15;
const known = readdirSync(new URL('scenarios', import.meta.url)).map((file) => basename(file, '.js'));

function usage(problem) {
  const options = '[--targets] [--rounds N] [--only NAME,NAME] [--match REGEXP] [--json FILE]';
  console.error(`${problem}\nUsage: npm run bench -- ${options} [${known.join(' | ')}]…`);
  process.exit(2);
}

function readArguments() {
  const text = { type: 'string' };
  const options = { targets: { type: 'boolean' }, rounds: text, only: text, match: text, json: text };
  try {
    const parsed = parseArgs({ options, allowPositionals: true });
    return { ...parsed, match: new RegExp(parsed.values.match ?? '') };
  } catch (error) {
    usage(error.message);
  }
}

const { values: flags, positionals, match } = readArguments();
if (flags.rounds !== undefined && !/^[1-9]\d*$/.test(flags.rounds)) usage('--rounds takes a whole number above 0.');
for (const name of positionals) if (!known.includes(name)) usage(`There is no scenario "${name}".`);

const only = flags.only?.split(',').map((name) => name.trim());
const seen = new Set();
// `tenon` stands for `tenon hook` and `tenon tools` too.
const namesOf = ({ label }) => [label, label.split(/[ ,]/)[0]];
const isChosen = (server) => match.test(server.label) && (!only || namesOf(server).some((one) => only.includes(one)));

async function run(name, { title, columns, targets = [], warmUpRounds, ...scenario }) {
  const rounds = Number(flags.rounds ?? scenario.rounds ?? DEFAULT_ROUNDS);
  const scratch = mkdtempSync(join(tmpdir(), 'tenon-bench-'));
  let prepared;
  try {
    prepared = await scenario.prepare(scratch);
    for (const contender of prepared.servers.flatMap(namesOf)) seen.add(contender);
    const servers = prepared.servers.filter(isChosen);
    if (servers.length === 0) return undefined;
    const results = await interleave(servers, prepared.measure, { rounds, warmUpRounds });
    return { name, title, columns, rounds, results, verdicts: judge(targets, results) };
  } finally {
    await prepared?.close?.();
    rmSync(scratch, { recursive: true, force: true });
  }
}

const cores = `${availableParallelism()} cores (${cpus()[0]?.model})`;
const hardware = `${process.platform} ${process.arch}, ${cores}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
const report = { node: process.versions.node, hardware, scenarios: [] };
console.log(`Node ${report.node}, ${hardware}. Each figure is a median, with the range in brackets.`);

for (const name of positionals.length > 0 ? positionals : known) {
  const { default: scenario } = await import(`./scenarios/${name}.js`);
  if (flags.targets && !scenario.targets) continue;
  const outcome = await run(name, scenario);
  if (!outcome) continue;
  const { title, rounds, columns, results, verdicts } = outcome;
  console.log(`\n### ${title}\n\nRounds: ${rounds}.\n\n${(scenario.table ?? table)(columns, results)}`);
  if (verdicts.length > 0) console.log(`\n${verdictTable(verdicts)}`);
  report.scenarios.push(outcome);
  if (flags.json) writeFileSync(flags.json, `${JSON.stringify(report, null, 2)}\n`);
}

const unknown = only?.find((name) => !seen.has(name));
if (unknown !== undefined) usage(`--only names "${unknown}", but these scenarios have ${[...seen].join(', ')}.`);
if (flags.match && report.scenarios.length === 0) usage(`--match "${flags.match}" fits no row of these scenarios.`);
