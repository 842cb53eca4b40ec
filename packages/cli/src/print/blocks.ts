import type { BlockInfo } from '@tenon/core';
import type { BlockKind } from '@tenon/sdk';
import { problemLines, table } from './output.js';
import { MARKS, oneLine, style } from './style.js';

/** The blocks of one kind: which is in use, and what keeps each of the others from being ready. */
export function blockLines(kind: BlockKind, all: readonly BlockInfo[]): string[] {
  const blocks = all.filter((block) => block.kind === kind);
  if (blocks.length === 0) return [style.bold(kind), style.dim('  No enabled plugin has one.')];
  const rows = table(
    blocks.map((block) => [`  ${markOf(block)} ${block.name}`, stateOf(block), oneLine(block.description)]),
  );
  const reasons = ({ problems }: BlockInfo) =>
    problems.flatMap((problem) => problemLines(problem).map((line) => `    ${line}`));
  return [style.bold(kind), ...blocks.flatMap((block, i) => [rows[i] ?? '', ...reasons(block)])];
}

const markOf = ({ selected, problems }: BlockInfo) =>
  !selected ? MARKS.off : problems.length > 0 ? MARKS.bad : MARKS.good;

function stateOf({ selected, problems, model }: BlockInfo): string {
  if (problems.length > 0) return selected ? 'selected, not ready' : 'not ready';
  return `${selected ? 'in use' : 'ready'}${model ? ` (${oneLine(model)})` : ''}`;
}
