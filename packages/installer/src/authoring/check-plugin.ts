import { describeThrown, readPluginFolder } from '@tenon/core/internal';
import type { ListedTool } from '@tenon/sdk';
import { checkPackage } from './check-package.js';
import { checkTool, untypedInput } from './check-tool.js';
import { type DeclaredTool, declaredTools } from './declared-tools.js';
import { type Finding, findingOf, passes, warning } from './finding.js';
import { load } from './load.js';
import { type OwnTests, runOwnTests } from './own-tests.js';
import { type Authored, addDependencies, asShared, authoredAt } from './packed.js';
import { inWorkshop, type WorkOptions, type Workshop } from './workshop.js';

export interface CheckReport {
  id: string;
  ok: boolean;
  tests: OwnTests['outcome'];
  tools: ListedTool[];
  findings: Finding[];
}

export interface CheckOptions extends WorkOptions {
  /** The URL of a module that, preloaded, makes `@tenon/testing` and `@tenon/sdk` resolve with nothing installed. */
  kitLender: string;
}

/** Runs a plugin's own tests, then checks it as users will get it: packed, and installed in an empty home. */
export function checkPlugin(folder: string, options: CheckOptions): Promise<CheckReport> {
  const plugin = authoredAt(folder);
  return inWorkshop(options, async (workshop) => {
    const { outcome, findings } = await runOwnTests(plugin, options.kitLender, workshop);
    let tools: ListedTool[] = [];
    try {
      const copy = { ...plugin, dir: await asShared(plugin, workshop) };
      findings.push(...checkPackage(plugin.dir, copy.dir));
      findings.push(...(await addDependencies(copy, copy.dir, workshop)));
      tools = await checkRunning(copy, findings, workshop);
    } catch (thrown) {
      findings.push(findingOf(thrown));
    }
    return { id: plugin.id, ok: passes(findings), tests: outcome, tools, findings };
  });
}

/** Loads the copy, adds to `findings`, and returns its tools. */
async function checkRunning(copy: Authored, findings: Finding[], workshop: Workshop): Promise<ListedTool[]> {
  const loaded = await load(copy, workshop);
  findings.push(...loaded.findings);
  if (loaded.findings.some(({ code }) => /^(import|entry|definition)_/.test(code))) return [];

  const declared = await declaredTools(readPluginFolder(copy.dir).entry ?? '', workshop).catch((thrown) => {
    const message = `Tools that clients were not offered went unchecked: ${describeThrown(thrown)}`;
    findings.push(warning('not_started', message, 'Run this where its requirements are met.'));
    return [] as DeclaredTool[];
  });
  const all = [...declared.map(({ listed }) => listed), ...loaded.listed];
  const tools = [...new Map(all.map((tool) => [tool.name, tool])).values()];
  for (const { listed, takesAnything } of declared) {
    if (takesAnything) findings.push(untypedInput(`The tool "${listed.name}"`));
  }
  findings.push(...tools.flatMap(checkTool));
  return tools;
}
